#include "client/render/paints.h"

/* None is red or blue, which would pass for a side. */
const PaintScheme PAINT_SCHEMES[PAINTS] = {
    {{{0.60F, 0.63F, 0.67F, 0}}, {{0.34F, 0.38F, 0.44F, 0.4F}}, {{0.5F, 0.7F}}, "Factory"},
    {{{0.80F, 0.68F, 0.47F, 1}}, {{0.48F, 0.33F, 0.20F, 1}}, {{1.1F, 1.0F}}, "Desert"},
    {{{0.42F, 0.50F, 0.31F, 1}}, {{0.18F, 0.26F, 0.18F, 1}}, {{1.3F, 1.2F}}, "Forest"},
    {{{0.88F, 0.90F, 0.92F, 1}}, {{0.36F, 0.42F, 0.49F, 1}}, {{1.6F, 1.1F}}, "Arctic"},
    {{{0.20F, 0.21F, 0.26F, 1}}, {{0.11F, 0.12F, 0.15F, 1}}, {{0.7F, 0.9F}}, "Midnight"},
    {{{0.90F, 0.64F, 0.16F, 1}}, {{0.10F, 0.09F, 0.08F, 1}}, {{4.6F, 0.9F}}, "Tiger"},
};
