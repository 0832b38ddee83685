#include "tests/support/layouts.h"

#include <string.h>

#include "tests/support/testing.h"

#define LEGIBLE_PX 8.0F
#define ROUNDING_PX 0.1F

const Resolution RESOLUTIONS[RESOLUTION_COUNT] = {
    {1280, 720}, {1920, 1080}, {3440, 1440}, {3840, 2160}};

const Name AWKWARD_NAMES[AWKWARD_NAME_COUNT] = {
    {"WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"},
    {"Grzegorz Brzęczyszczykiewicz z Łękołodów"},
    {"Щедрая Жужелица Шишкина"},
    {"大空の侍、坂井三郎と零式戦闘機"},
    {"الصقر المحلق فوق السحاب"},
    {"הנשר הגדול של השמיים"},
    {"शक्तिशाली विमान"},
    {"นกอินทรีผู้ยิ่ง"},
    {"하늘의 붉은 마후라 조종사"},
    {"Nguyễn Thị Phượng Hoàng Lửa"},
    {"﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽﷽"},
    {"Z\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0316\u0317\u0318algo"},
    {"%s%n%999999d 😀 \U0010FFFD"},
    {"i"},
};

static Box shrunk(Box box)
{
    return (Box){glms_vec2_adds(box.least, ROUNDING_PX), glms_vec2_subs(box.most, ROUNDING_PX)};
}

static bool collide(const Claim *earlier, const Claim *later)
{
    const Box box_px = shrunk(later->box_px);
    const bool lies_on_panel = earlier->kind == CLAIM_PANEL && box_holds(earlier->box_px, box_px);
    return earlier->kind != CLAIM_ROOM && box_overlaps(earlier->box_px, box_px) && !lies_on_panel;
}

static const char *title_of(const Claim *claim)
{
    return claim->kind == CLAIM_TEXT ? claim->opening : "(a panel)";
}

static void assert_fits(const Claim *claim, Resolution resolution, const char *what)
{
    const Box screen_px = {.most = {{(float)resolution.width_px, (float)resolution.height_px}}};
    if (!box_holds(screen_px, shrunk(claim->box_px))) {
        fail_msg("%s: '%s' leaves the screen", what, title_of(claim));
    }
    if (claim->kind == CLAIM_TEXT && claim->box_px.most.y - claim->box_px.least.y < LEGIBLE_PX) {
        fail_msg("%s: '%s' is too small", what, title_of(claim));
    }
}

void assert_tidy(const Claims *claims, Resolution resolution, const char *what)
{
    assert_in_range(claims->count, 1, CLAIMS_MAX - 1);
    for (int i = 0; i < claims->count; i++) {
        const Claim *claim = &claims->claims[i];
        if (claim->kind == CLAIM_ROOM) {
            continue;
        }

        assert_fits(claim, resolution, what);
        for (int j = 0; j < i; j++) {
            if (collide(&claims->claims[j], claim)) {
                fail_msg("%s: '%s' overlaps '%s'", what, title_of(claim),
                         title_of(&claims->claims[j]));
            }
        }
    }
}

void assert_whole(const Claims *claims, const char *what)
{
    for (int i = 0; i < claims->count; i++) {
        if (claims->claims[i].is_cut_short) {
            fail_msg("%s: '%s' is cut short", what, claims->claims[i].opening);
        }
    }
}

const Claim *text_starting(const Claims *claims, const char *opening)
{
    for (int i = 0; i < claims->count; i++) {
        if (strncmp(claims->claims[i].opening, opening, strlen(opening)) == 0) {
            return &claims->claims[i];
        }
    }
    return NULL;
}
