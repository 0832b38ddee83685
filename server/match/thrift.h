/* How much of their thinking the bots give up, so that a loaded server keeps its ticks on time. */
#ifndef SERVER_MATCH_THRIFT_H
#define SERVER_MATCH_THRIFT_H

typedef enum Thrift {
    THRIFT_NONE,
    THRIFT_SLIGHT, /* they look ahead half as often */
    THRIFT_GREAT,  /* and hold their controls for two ticks */
    THRIFT_UTMOST, /* or for four */
} Thrift;

#endif
