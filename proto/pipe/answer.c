#include "proto/pipe/answer.h"

#define AIM_AXIS_MAX 1e9F
#define AIM_SHORTEST 1e-9F

static vec3s read_aim(Json list)
{
    vec3s aim = glms_vec3_zero();
    const int axes = json_count(list, 3, 3);
    for (int axis = 0; axis < axes; axis++) {
        aim.raw[axis] = json_float(json_item(list, axis), -AIM_AXIS_MAX, AIM_AXIS_MAX);
    }

    const float length = glms_vec3_norm(aim);
    if (length < AIM_SHORTEST) {
        json_refuse(list, "a direction, and so not all zero");
        return aim;
    }
    return glms_vec3_divs(aim, length);
}

static float read_stick(Json *root, const char *key, bool has_aim)
{
    if (!json_has(root, key)) {
        return 0;
    }
    if (has_aim) {
        json_refuse(json_member(root, key), "left out where there is an aim");
    }
    return json_float(json_member(root, key), -1, 1);
}

static bool read_button(Json *root, const char *key)
{
    return json_has(root, key) && json_bool(json_member(root, key));
}

bool answer_parse(JsonSource line, Answer *answer, Error *error)
{
    JsonDocument document;
    Json root = json_open(&document, line, error);

    Answer read = {.has_aim = json_has(&root, "aim")};
    if (read.has_aim) {
        read.aim = read_aim(json_member(&root, "aim"));
    }
    const float pitch = read_stick(&root, "pitch", read.has_aim);
    const float roll = read_stick(&root, "roll", read.has_aim);
    const float yaw = read_stick(&root, "yaw", read.has_aim);
    if (!read.has_aim && !json_has(&root, "pitch") && !json_has(&root, "roll") &&
        !json_has(&root, "yaw")) {
        json_refuse(json_member(&root, "aim"), "a direction, unless pitch, roll or yaw is given");
    }

    const float throttle = json_has(&root, "throttle")
                               ? json_float(json_member(&root, "throttle"), 0, 1)
                               : THROTTLE_FULL_DRY;
    read.controls = controls_quantise(pitch, roll, yaw, throttle);
    read.controls.fire = read_button(&root, "fire");
    read.controls.launch = read_button(&root, "launch");
    read.controls.flare = read_button(&root, "flare");
    json_end_object(&root);

    if (!json_close(&document)) {
        return false;
    }
    *answer = read;
    return true;
}
