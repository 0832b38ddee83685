/* Sizes the underlay so that the frame rate holds. Uses no OpenGL. */
#ifndef CLIENT_RENDER_GOVERNOR_H
#define CLIENT_RENDER_GOVERNOR_H

#define GOVERNOR_SCALE_MIN 0.25F
#define GOVERNOR_SCALE_MAX 0.75F

typedef struct Governor {
    float scale; /* of the screen's width and height */
    double last_frame_s;
    double counted_s;
    int frames;
} Governor;

Governor governor_create(void);

/* Call it once a frame. Time that stands still or leaps, as in a pause, is not counted. */
void governor_count_frame(Governor *governor, double time_s);

#endif
