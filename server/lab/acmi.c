#include "server/lab/acmi.h"

#include <stdlib.h>
#include <string.h>

#include "common/sys/clock.h"
#include "common/sys/log.h"

/* The arena is laid on the open Atlantic where the equator meets this meridian, so that a degree is
 * as long in both directions. */
#define REFERENCE_LONGITUDE (-30)
#define METRES_PER_DEGREE_EAST 111319.49
#define METRES_PER_DEGREE_NORTH 110574.27

/* A recording knows only that a flare was dropped. This is how it then falls. */
#define FLARE_LIFE_S 3.0F
#define FLARE_SLOWING_PER_S 1.5F
#define FLARE_FALL_MPS 30.0F

enum {
    FRAME_TICKS = 6,
    FLARES_MAX = 1024, /* in the air at once; more go unshown */
};

/* Ids are from 1, and never come twice. */
typedef struct AcmiObject {
    uint32_t id; /* 0 while it is not in the air */
    uint8_t life;
} AcmiObject;

typedef struct SeatObjects {
    AcmiObject jet;
    uint32_t last_jet_id; /* also once it is gone */
    Name pilot;
    uint8_t flares_dropped;
    AcmiObject missiles[MISSILES_PER_SEAT];
} SeatObjects;

typedef struct FallingFlare {
    uint32_t id;
    float age_s;
    Motion motion;
} FallingFlare;

typedef struct Export {
    FILE *file;
    const Catalog *catalog;
    Tick first_tick;
    Moment moment;
    bool has_frame; /* for this moment */
    bool is_key_frame;
    uint32_t ids_given;
    SeatObjects seats[SEATS_MAX];
    int flare_count;
    FallingFlare flares[FLARES_MAX];
} Export;

static const char *const COLOURS[TEAM_COUNT] = {
    [TEAM_NONE] = "Orange", [TEAM_BLUE] = "Blue", [TEAM_RED] = "Red"};

static const char *const FATES[DEATH_CAUSE_COUNT] = {
    [DEATH_GUNS] = "was shot down",           [DEATH_CRASH] = "crashed",
    [DEATH_BOUNDARY] = "left the arena",      [DEATH_MISSILE] = "was hit by a missile",
    [DEATH_COLLISION] = "was in a collision",
};

static const char *const DEEDS[ANNOUNCEMENT_KIND_COUNT] = {
    [ANNOUNCE_FLAG_TAKEN] = "Flag taken",       [ANNOUNCE_FLAG_DROPPED] = "Flag dropped",
    [ANNOUNCE_FLAG_RETURNED] = "Flag returned", [ANNOUNCE_FLAG_CAPTURED] = "Flag captured",
    [ANNOUNCE_ROUND_ENDED] = "Round won",
};

/* ACMI has no way to write a backslash or, in an event, a bar. Their look-alikes stand in. */
static void put_text(FILE *file, const char *text)
{
    for (; *text != '\0'; text++) {
        if (*text == '\\' || *text == '|') {
            fputs(*text == '|' ? "\u2223" : "\u2216", file);
        } else {
            fprintf(file, *text == ',' || *text == '\n' ? "\\%c" : "%c", *text);
        }
    }
}

/* Begins a line, after the frame's own if this is its first. */
static FILE *line(Export *export)
{
    if (!export->has_frame) {
        fprintf(export->file, "#%.3f\n",
                (double)(export->moment.tick - export->first_tick) / TICKS_PER_S);
        export->has_frame = true;
    }
    return export->file;
}

static double degrees(float radians)
{
    return (double)(radians / RADIANS_PER_DEGREE);
}

static void put_place(Export *export, uint32_t id, vec3s position_m, Axes axes)
{
    const double east_m = (double)position_m.x;
    const double north_m = (double)position_m.y;
    const double roll = degrees(atan2f(axes.left.z, axes.up.z));
    const double pitch = degrees(asinf(clamp(axes.forward.z, -1, 1)));
    const double heading = fmod(degrees(atan2f(axes.forward.x, axes.forward.y)) + 360, 360);
    fprintf(line(export), "%x,T=%.7f|%.7f|%.2f|%.2f|%.2f|%.2f|%.2f|%.2f|%.2f", id,
            east_m / METRES_PER_DEGREE_EAST, north_m / METRES_PER_DEGREE_NORTH,
            (double)position_m.z, roll, pitch, heading, east_m, north_m, heading);
}

static Axes axes_along(vec3s velocity_mps)
{
    return (Axes){.forward = vec3_unit(velocity_mps), .up = vec3_of(0, 0, 1)};
}

static void remove_object(Export *export, AcmiObject *object)
{
    if (object->id != 0) {
        fprintf(line(export), "-%x\n", object->id);
        object->id = 0;
    }
}

/* Returns whether it is new. */
static bool renew_object(Export *export, AcmiObject *object, uint8_t life)
{
    if (object->id != 0 && object->life == life) {
        return false;
    }
    remove_object(export, object);
    *object = (AcmiObject){++export->ids_given, life};
    return true;
}

static void drop_flare(Export *export, SeatId seat)
{
    const OwnJet *jet = &export->moment.seats[seat].jet;
    if (export->flare_count == FLARES_MAX) {
        return;
    }
    FallingFlare *flare = &export->flares[export->flare_count++];
    *flare = (FallingFlare){
        .id = ++export->ids_given,
        .motion = {.position_m = jet->flight.position_m, .velocity_mps = jet->flight.velocity_mps}};
    put_place(export, flare->id, flare->motion.position_m, axes_along(flare->motion.velocity_mps));
    fprintf(export->file, ",Name=Flare,Type=Misc+Decoy+Flare,Parent=%x,Color=%s\n",
            export->seats[seat].jet.id, COLOURS[jet->team]);
}

static void show_flares(Export *export)
{
    for (int i = export->flare_count - 1; i >= 0; i--) {
        FallingFlare *flare = &export->flares[i];
        Motion *motion = &flare->motion;
        motion->velocity_mps = glms_vec3_lerp(motion->velocity_mps, vec3_of(0, 0, -FLARE_FALL_MPS),
                                              FLARE_SLOWING_PER_S * TICK_S);
        motion->position_m = vec3_along(motion->position_m, motion->velocity_mps, TICK_S);
        flare->age_s += TICK_S;
        if (flare->age_s > FLARE_LIFE_S) {
            remove_object(export, &(AcmiObject){.id = flare->id});
            *flare = export->flares[--export->flare_count];
        } else if (export->is_key_frame) {
            put_place(export, flare->id, motion->position_m, axes_along(motion->velocity_mps));
            fputc('\n', export->file);
        }
    }
}

static void show_jet(Export *export, SeatId seat)
{
    const SeatMoment *now = &export->moment.seats[seat];
    const OwnJet *jet = &now->jet;
    SeatObjects *objects = &export->seats[seat];
    const bool is_new = jet->status == JET_FLYING && renew_object(export, &objects->jet, jet->life);
    if (objects->jet.id == 0 || jet->status == JET_ABSENT) {
        return;
    }

    const bool has_new_pilot = is_new || strcmp(objects->pilot.text, now->standing.name.text) != 0;
    if (has_new_pilot || export->is_key_frame || jet->status == JET_WRECKED) {
        put_place(export, objects->jet.id, jet->flight.position_m,
                  attitude_axes(jet->flight.attitude));
        fprintf(export->file, ",TAS=%.1f,Throttle=%.2f,Health=%.2f",
                (double)glms_vec3_norm(jet->flight.velocity_mps),
                (double)(jet->flight.power / THROTTLE_FULL_DRY), (double)jet->health);
        if (has_new_pilot) {
            fprintf(export->file, ",Type=Air+FixedWing,Color=%s,Name=", COLOURS[jet->team]);
            put_text(export->file, export->catalog->aircraft[jet->aircraft].name.text);
            fputs(",Pilot=", export->file);
            put_text(export->file, now->standing.name.text);
        }
        fputc('\n', export->file);
    }

    if (!is_new && jet->flares_dropped != objects->flares_dropped) {
        drop_flare(export, seat);
    }
    objects->last_jet_id = objects->jet.id;
    objects->pilot = now->standing.name;
    objects->flares_dropped = jet->flares_dropped;
}

static void show_missile(Export *export, SeatId seat, int index)
{
    const RailMoment *rail = &export->moment.seats[seat].rails[index];
    const MissileContact *missile = &rail->missile;
    AcmiObject *object = &export->seats[seat].missiles[index];
    const bool flies = rail->is_launched && !missile->has_ended;
    const bool is_new = flies && renew_object(export, object, missile->serial);

    if (object->id != 0 && rail->is_launched && (is_new || !flies || export->is_key_frame)) {
        put_place(export, object->id, missile->motion.position_m,
                  axes_along(missile->motion.velocity_mps));
        if (is_new) {
            fprintf(export->file, ",Name=Missile,Type=Weapon+Missile,Parent=%x,Color=%s",
                    export->seats[seat].last_jet_id, COLOURS[export->moment.seats[seat].jet.team]);
        }
        fputc('\n', export->file);
    }
    if (!flies) {
        remove_object(export, object);
    }
}

static void put_pilot(const Export *export, const char *opening, SeatId seat)
{
    if (seat != NO_SEAT) {
        fputs(opening, export->file);
        put_text(export->file, export->moment.seats[seat].standing.name.text);
    }
}

static void tell_events(Export *export)
{
    const Moment *moment = &export->moment;
    for (const Kill *kill = moment->kills; kill < moment->kills + moment->kill_count; kill++) {
        fprintf(line(export), "0,Event=Destroyed|%x|", export->seats[kill->victim].last_jet_id);
        put_pilot(export, "", kill->victim);
        fprintf(export->file, " %s", FATES[kill->cause]);
        put_pilot(export, ": a kill for ", kill->killer);
        fputc('\n', export->file);
    }
    for (int i = 0; i < moment->announcement_count; i++) {
        const Announcement *announcement = &moment->announcements[i];
        const bool is_draw =
            announcement->kind == ANNOUNCE_ROUND_ENDED && announcement->seat == NO_SEAT;
        fprintf(line(export), "0,Event=Bookmark|%s",
                is_draw ? "Round drawn" : DEEDS[announcement->kind]);
        put_pilot(export, " by ", announcement->seat);
        fputc('\n', export->file);
    }
}

static void write_moment(Export *export)
{
    const Moment *moment = &export->moment;
    show_flares(export);
    for (SeatId seat = 0; seat < moment->status.slots; seat++) {
        show_jet(export, seat);
        for (int i = 0; i < MISSILES_PER_SEAT; i++) {
            show_missile(export, seat, i);
        }
    }

    tell_events(export);
    for (SeatId seat = 0; seat < moment->status.slots; seat++) {
        if (moment->seats[seat].jet.status != JET_FLYING) {
            remove_object(export, &export->seats[seat].jet);
        }
    }
}

static void write_opening(FILE *file, const RecordingLabel *label)
{
    fprintf(file,
            "FileType=text/acmi/tacview\nFileVersion=2.2\n"
            "0,ReferenceTime=%s\n0,ReferenceLongitude=%d\n0,ReferenceLatitude=0\n"
            "0,DataSource=Furball\n0,Title=",
            date_text(label->date_s).text, REFERENCE_LONGITUDE);
    put_text(file, label->server.text);
    fprintf(file, ": %s on ", MODE_NAMES[label->mode]);
    put_text(file, label->map.text);
    fputc('\n', file);
}

bool acmi_write(FILE *file, Recording *recording)
{
    Export *export = calloc(1, sizeof *export);
    if (export == NULL) {
        return false;
    }
    const RecordingLabel *label = recording_label(recording);
    export->file = file;
    export->catalog = recording_catalog(recording);
    export->first_tick = label->first_tick;
    write_opening(file, label);

    Progress progress = {.doing = "exporting"};
    for (Tick tick = label->first_tick;
         ferror(file) == 0 && recording_at(recording, tick, &export->moment); tick++) {
        const Tick done = tick - label->first_tick;
        export->has_frame = false;
        export->is_key_frame = done % FRAME_TICKS == 0 || tick == label->last_tick;
        write_moment(export);
        log_progress(&progress, (double)done / (label->last_tick - label->first_tick + 1));
    }
    log_progress_end(&progress);
    free(export);
    return true;
}
