#include "common/world/match_settings.h"
