/* The little that every part of the drawing needs from OpenGL.
 * Programs, buffers and textures last as long as the context, which frees them. */
#ifndef CLIENT_RENDER_GPU_H
#define CLIENT_RENDER_GPU_H

#include <GL/glew.h>
#include <stddef.h>

#include "common/sys/error.h"

enum {
    GPU_FRAME_BINDING = 0, /* of the uniform block in common.glsl */
};

/* A shader's sampler gets its unit by its name. Any other reads UNIT_MAIN. */
typedef enum TextureUnit {
    UNIT_MAIN,
    UNIT_SHARP_NOISE,
    UNIT_RELIEF,
    UNIT_CRAGS,
    UNIT_LAND_DEPTH,
    UNIT_COUNT,
} TextureUnit;

/* One input of a vertex shader: some floats within a vertex. */
typedef struct Attribute {
    int floats;
    size_t offset;
} Attribute;

typedef struct Geometry {
    GLuint layout;
    GLuint vertices;
} Geometry;

/* Whether the CPU does the drawing. */
bool gpu_is_software(void);

/* Builds shaders/NAME.vert and shaders/NAME.frag, each after shaders/common.glsl. */
bool gpu_program(GLuint *program, const char *name, Error *error);

/* Replaces the program, which may be 0, by one whose shaders have RICH defined or not. */
bool gpu_rebuild_program(GLuint *program, const char *name, bool is_rich, Error *error);

/* Attributes take the locations 0, 1, 2 and so on. Leaves the geometry bound. */
Geometry gpu_geometry(size_t vertex_size, const Attribute *attributes, int attribute_count);

/* Gives the bound geometry its triangles' corners, as uint32_t. */
void gpu_indices(const void *indices, size_t count);

/* Draws these triangles once. */
void gpu_stream(Geometry geometry, const void *vertices, size_t vertex_size, int vertex_count);

/* Leaves UNIT_MAIN active. */
void gpu_bind(TextureUnit unit, GLuint texture);

/* A square, repeating RGBA texture, left bound. `pixels` may be NULL. */
GLuint gpu_texture(int side, const void *pixels);

#endif
