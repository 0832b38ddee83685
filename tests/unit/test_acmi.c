/* Reads an exported file back as Tacview would. */
#include <stdlib.h>
#include <string.h>

#include "server/lab/acmi.h"
#include "server/match/moments.h"
#include "tests/support/films.h"
#include "tests/support/matches.h"
#include "tests/support/testing.h"

#define EARTH_RADIUS_M 6371000.0

enum {
    TICKS = 6 * TICKS_PER_S,
    ROLLING_TICKS = 22,
};

typedef enum Field {
    LONGITUDE,
    LATITUDE,
    ALTITUDE,
    ROLL,
    PITCH,
    YAW,
    EAST,
    NORTH,
    HEADING,
    FIELDS
} Field;

/* Release it with free. */
static char *exported(const char *path)
{
    Recording *recording = film_open(path);
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    assert_true(acmi_write(file, recording));
    fclose(file);
    recording_close(recording);
    return text;
}

/* A pilot who flies north, banks to the right and pulls. Fills in where the jet truly was. */
static char *export_turn(const char *name, FlightState *truth)
{
    const Path path = scratch_file("turn.furball");
    Match *match = match_of(settings_for(MODE_FFA, 2, 0));
    Name pilot;
    assert_true(name_set(&pilot, name));
    const SeatId seat = seats_join(match, &pilot, (Choice){0}, test_catalog());
    FlightState *flight = &match->world.jets[seat].own.flight;
    flight->position_m = vec3_of(-1000, 2000, 3000);
    flight->velocity_mps = vec3_of(0, 230, 0);
    flight->attitude = glms_quatv(90 * RADIANS_PER_DEGREE, vec3_of(0, 0, 1));

    Scribe *scribe = film_begin(path.text, match);
    Moment *moment = calloc(1, sizeof *moment);
    for (int tick = 0; tick < TICKS; tick++) {
        Order orders[2] = {0};
        orders[seat].controls = tick < ROLLING_TICKS ? controls_quantise(0, 0.6F, 0, 1)
                                                     : controls_quantise(0.4F, 0, 0, 1);
        match_tick(match, orders, test_catalog());
        match_moment(match, moment);
        assert_true(scribe_add(scribe, moment, &(Error){0}));
        truth[tick] = *flight;
    }
    assert_true(scribe_close(scribe, &(Error){0}));

    char *text = exported(path.text);
    scratch_remove(&path);
    free(moment);
    free(match);
    return text;
}

/* Those of object 1 in the frame at this second. */
static void read_fields(const char *text, int second, double *fields)
{
    char opening[32];
    snprintf(opening, sizeof opening, "\n#%d.000\n1,T", second);
    const char *rest = strstr(text, opening);
    assert_non_null(rest);
    rest += strlen(opening);
    for (Field field = 0; field < FIELDS; field++) {
        assert_int_equal(*rest, field == 0 ? '=' : '|');
        char *end = NULL;
        fields[field] = strtod(rest + 1, &end);
        rest = end;
    }
}

/* Yaw clockwise from north, then pitch up, then roll to the right. */
static Axes axes_of(const double *fields)
{
    const float yaw = (float)fields[YAW] * RADIANS_PER_DEGREE;
    const float pitch = (float)fields[PITCH] * RADIANS_PER_DEGREE;
    const float roll = (float)fields[ROLL] * RADIANS_PER_DEGREE;
    const vec3s nose = vec3_of(sinf(yaw) * cosf(pitch), cosf(yaw) * cosf(pitch), sinf(pitch));
    const vec3s level_right = vec3_of(cosf(yaw), -sinf(yaw), 0);
    const vec3s level_up = glms_vec3_cross(level_right, nose);
    const vec3s up = vec3_along(glms_vec3_scale(level_up, cosf(roll)), level_right, sinf(roll));
    return (Axes){.forward = nose, .up = up};
}

TEST(a_climbing_right_turn_reads_back_as_it_was_flown)
{
    FlightState truth[TICKS];
    char *text = export_turn("Ada", truth);
    assert_memory_equal(text, "FileType=text/acmi/tacview\nFileVersion=2.2\n", 43);

    double before[FIELDS];
    read_fields(text, 1, before);
    for (int second = 2; second <= 5; second++) {
        double now[FIELDS];
        read_fields(text, second, now);
        assert_true(now[ROLL] > 20 && now[PITCH] > 2 && now[ALTITUDE] > before[ALTITUDE]);
        assert_true(now[YAW] > before[YAW] + 2 && now[YAW] < 180 && now[HEADING] == now[YAW]);
        memcpy(before, now, sizeof now);

        const FlightState *flown = &truth[(size_t)second * TICKS_PER_S];
        const vec3s flat_m = vec3_of((float)now[EAST], (float)now[NORTH], (float)now[ALTITUDE]);
        const double degree_m = EARTH_RADIUS_M * (double)RADIANS_PER_DEGREE;
        const vec3s global_m = vec3_of((float)(now[LONGITUDE] * degree_m),
                                       (float)(now[LATITUDE] * degree_m), flat_m.z);
        assert_true(glms_vec3_distance(flat_m, flown->position_m) < 0.25F);
        assert_true(glms_vec3_distance(global_m, flown->position_m) < 25); /* as a sphere has it */

        const Axes read = axes_of(now);
        const Axes axes = attitude_axes(flown->attitude);
        assert_true(glms_vec3_distance(read.forward, axes.forward) < 0.5F * RADIANS_PER_DEGREE);
        assert_true(glms_vec3_distance(read.up, axes.up) < 0.5F * RADIANS_PER_DEGREE);
    }
    free(text);
}

TEST(a_name_stays_one_name_whatever_is_in_it)
{
    FlightState truth[TICKS];
    char *text = export_turn("Zoë,Color=Red|1\\", truth);
    assert_contains(text, ",Pilot=Zoë\\,Color=Red∣1∖\n");
    free(text);

    /* A line break gets into no match, nor out of any recording. */
    assert_false(name_is_valid("Zoë\n#99"));
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (const char *line = text; *line != '\0'; line = strchr(line, '\n') + 1) {
        char copy[256] = "";
        memcpy(copy, line, strcspn(line, "\n") % sizeof copy);
        count += strstr(copy, part) != NULL;
    }
    return count;
}

TEST(missiles_flares_and_kills_are_all_there)
{
    const Path path = scratch_file("match.furball");
    MatchSettings settings = settings_for(MODE_TEAMS, 8, 8);
    settings.skill = SKILL_VETERAN;
    Match *match = match_of(settings);
    film(path.text, match, 40);

    int deaths = 0;
    int flares = 0;
    for (SeatId seat = 0; seat < settings.slots; seat++) {
        deaths += match->seats[seat].standing.deaths;
        flares += match->world.jets[seat].own.flares_dropped;
    }
    char *text = exported(path.text);
    assert_true(deaths > 0 && flares > 0);
    assert_int_equal(count_of(text, "0,Event=Destroyed|"), deaths);
    assert_int_equal(count_of(text, "Type=Misc+Decoy+Flare"), flares);
    assert_true(count_of(text, "Type=Weapon+Missile") > 0);
    assert_true(count_of(text, "Color=Blue") > 0 && count_of(text, "Color=Red") > 0);
    free(text);
    free(match);
    scratch_remove(&path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_climbing_right_turn_reads_back_as_it_was_flown),
        cmocka_unit_test(a_name_stays_one_name_whatever_is_in_it),
        cmocka_unit_test(missiles_flares_and_kills_are_all_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
