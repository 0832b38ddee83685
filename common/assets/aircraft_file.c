#include "common/assets/aircraft_file.h"

#include "common/assets/fields.h"
#include "common/assets/shape_file.h"

enum {
    AIRCRAFT_FORMAT = 1,
};

static void read_thrust_curve(Json object, ThrustCurve *curve)
{
    fields_read_figures(&object, THRUST_CURVE_FIGURES, curve);
    json_end_object(&object);
}

static void read_airframe(Json object, Airframe *airframe)
{
    fields_read_figures(&object, AIRFRAME_FIGURES, airframe);
    read_thrust_curve(json_member(&object, "dry"), &airframe->dry);
    read_thrust_curve(json_member(&object, "afterburner"), &airframe->afterburner);
    json_end_object(&object);
}

bool aircraft_file_parse(JsonSource source, const Name *id, Aircraft *aircraft, Error *error)
{
    JsonDocument document;
    Json root = json_open(&document, source, error);

    Aircraft read = {.id = *id};
    fields_read_format(&root, AIRCRAFT_FORMAT);
    fields_read_name(json_member(&root, "name"), &read.name);
    fields_read_name(json_member(&root, "best_at"), &read.best_at);
    fields_read_figures(&root, AIRCRAFT_FIGURES, &read);
    read_airframe(json_member(&root, "airframe"), &read.airframe);
    shape_file_read(json_member(&root, "shape"), &read.shape);
    json_end_object(&root);

    if (!json_close(&document)) {
        return false;
    }
    *aircraft = read;
    return true;
}
