/* What each quality asks of the renderer. */
#ifndef CLIENT_RENDER_FIDELITY_H
#define CLIENT_RENDER_FIDELITY_H

#include "client/settings/preferences.h"

typedef struct Fidelity {
    float land_reach_cells;  /* how far the land keeps every point */
    float fine_jet_within_m; /* beyond it, jets take their coarse mesh */
    float anisotropy;        /* 1 leaves sea and land blurred where they are seen edge on */
    bool is_rich;            /* more detail in each pixel; otherwise scenery goes in the underlay */
} Fidelity;

/* QUALITY_AUTO counts as low. */
Fidelity fidelity_of(Quality quality);

#endif
