#include "client/render/gpu.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "common/sys/files.h"

enum {
    SHADER_BYTES_MAX = 64 * 1024,
    COMPLAINT_BYTES_MAX = 511,
};

static const char *const SAMPLER_NAMES[UNIT_COUNT] = {
    [UNIT_SHARP_NOISE] = "sharp_noise",
    [UNIT_RELIEF] = "relief",
    [UNIT_CRAGS] = "crags",
    [UNIT_LAND_DEPTH] = "land_depth",
};

bool gpu_is_software(void)
{
    return strstr((const char *)glGetString(GL_RENDERER), "llvmpipe") != NULL;
}

static bool read_shader(const char *name, const char *suffix, Path *path, FileText *text,
                        Error *error)
{
    char file[FILE_NAME_BYTES_MAX + 1];
    snprintf(file, sizeof file, "shaders/%s.%s", name, suffix);

    Path assets;
    return folder_of_assets(&assets, error) && path_join(path, assets.text, file, error) &&
           file_read(path->text, SHADER_BYTES_MAX, text, error);
}

static bool attach_stage(GLuint program, GLenum stage, const char *common, const char *name,
                         bool is_rich, Error *error)
{
    Path path;
    FileText text;
    if (!read_shader(name, stage == GL_VERTEX_SHADER ? "vert" : "frag", &path, &text, error)) {
        return false;
    }

    const GLuint shader = glCreateShader(stage);
    const char *sources[] = {"#version 330 core\n", is_rich ? "#define RICH\n" : "", common,
                             "\n#line 1\n", text.bytes};
    glShaderSource(shader, sizeof sources / sizeof sources[0], sources, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    file_text_free(&text);

    GLint compiled = GL_FALSE;
    char complaint[COMPLAINT_BYTES_MAX + 1] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof complaint, NULL, complaint);
    glDeleteShader(shader);
    return compiled || error_set(error, "%s does not compile: %s", path.text, complaint);
}

static bool link_program(GLuint program, const char *name, Error *error)
{
    GLint linked = GL_FALSE;
    char complaint[COMPLAINT_BYTES_MAX + 1] = "";
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof complaint, NULL, complaint);
    if (!linked) {
        return error_set(error, "the shaders %s.vert and %s.frag do not link: %s", name, name,
                         complaint);
    }

    const GLuint frame = glGetUniformBlockIndex(program, "Frame");
    if (frame != GL_INVALID_INDEX) {
        glUniformBlockBinding(program, frame, GPU_FRAME_BINDING);
    }

    glUseProgram(program);
    for (GLint unit = UNIT_MAIN + 1; unit < UNIT_COUNT; unit++) {
        glUniform1i(glGetUniformLocation(program, SAMPLER_NAMES[unit]), unit);
    }
    return true;
}

bool gpu_rebuild_program(GLuint *program, const char *name, bool is_rich, Error *error)
{
    Path path;
    FileText common;
    if (!read_shader("common", "glsl", &path, &common, error)) {
        return false;
    }

    glDeleteProgram(*program);
    *program = glCreateProgram();
    const bool built =
        attach_stage(*program, GL_VERTEX_SHADER, common.bytes, name, is_rich, error) &&
        attach_stage(*program, GL_FRAGMENT_SHADER, common.bytes, name, is_rich, error) &&
        link_program(*program, name, error);
    file_text_free(&common);
    return built;
}

bool gpu_program(GLuint *program, const char *name, Error *error)
{
    *program = 0;
    return gpu_rebuild_program(program, name, false, error);
}

Geometry gpu_geometry(size_t vertex_size, const Attribute *attributes, int attribute_count)
{
    Geometry geometry = {0};
    glGenVertexArrays(1, &geometry.layout);
    glGenBuffers(1, &geometry.vertices);
    glBindVertexArray(geometry.layout);
    glBindBuffer(GL_ARRAY_BUFFER, geometry.vertices);

    for (int i = 0; i < attribute_count; i++) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
        const void *offset = (const void *)attributes[i].offset;
        glEnableVertexAttribArray((GLuint)i);
        glVertexAttribPointer((GLuint)i, attributes[i].floats, GL_FLOAT, GL_FALSE,
                              (GLsizei)vertex_size, offset);
    }
    return geometry;
}

void gpu_indices(const void *indices, size_t count)
{
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof(uint32_t)), indices,
                 GL_STATIC_DRAW);
}

void gpu_stream(Geometry geometry, const void *vertices, size_t vertex_size, int vertex_count)
{
    glBindVertexArray(geometry.layout);
    glBindBuffer(GL_ARRAY_BUFFER, geometry.vertices);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)vertex_size * vertex_count, vertices, GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, vertex_count);
}

void gpu_bind(TextureUnit unit, GLuint texture)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}

GLuint gpu_texture(int side, const void *pixels)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    return texture;
}
