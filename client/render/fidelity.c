#include "client/render/fidelity.h"

Fidelity fidelity_of(Quality quality)
{
    switch (quality) {
    case QUALITY_HIGH:
        return (Fidelity){
            .land_reach_cells = 112, .fine_jet_within_m = 400, .anisotropy = 8, .is_rich = true};
    case QUALITY_MEDIUM:
        return (Fidelity){
            .land_reach_cells = 64, .fine_jet_within_m = 220, .anisotropy = 1, .is_rich = true};
    default:
        return (Fidelity){.land_reach_cells = 36, .fine_jet_within_m = 70, .anisotropy = 1};
    }
}
