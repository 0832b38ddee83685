/* How far a share that was counted may be from the truth. */
#ifndef SERVER_LEARN_CONFIDENCE_H
#define SERVER_LEARN_CONFIDENCE_H

typedef struct Share {
    double counted;
    double low;
    double high;
} Share;

/* With Wilson's 95% interval, which stays sound near 0 and 1. There is at least one trial. */
Share confidence_share(int successes, int trials);

#endif
