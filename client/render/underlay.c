/* The software renderer stretches a picture twice as fast if both ends are BGRA, the target has no
 * depths and glBlitFramebuffer is not asked to. Hence the large picture between it and the screen.
 */
#include "client/render/underlay.h"

#include <math.h>

bool underlay_load(Underlay *underlay, Error *error)
{
    glGenFramebuffers(1, &underlay->small);
    glGenFramebuffers(1, &underlay->large);
    glGenTextures(1, &underlay->colour);
    glGenTextures(1, &underlay->depth);
    glGenTextures(1, &underlay->stretched);
    underlay->square = gpu_geometry(0, NULL, 0);
    return gpu_program(&underlay->stretch_program, "stretch", error);
}

/* Gives the bound framebuffer this texture, at a new size. */
static void attach(GLuint texture, GLenum role, GLint width_px, GLint height_px)
{
    const bool is_depth = role == GL_DEPTH_ATTACHMENT;
    const GLint filter = is_depth ? GL_NEAREST : GL_LINEAR;

    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, is_depth ? GL_DEPTH_COMPONENT32F : GL_RGBA, width_px, height_px,
                 0, is_depth ? GL_DEPTH_COMPONENT : GL_BGRA, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, role, GL_TEXTURE_2D, texture, 0);
}

void underlay_begin(Underlay *underlay, float scale)
{
    GLint viewport_px[4];
    glGetIntegerv(GL_VIEWPORT, viewport_px);
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &underlay->screen);

    const bool is_resized =
        viewport_px[2] != underlay->width_px || viewport_px[3] != underlay->height_px;
    if (is_resized) {
        underlay->width_px = viewport_px[2];
        underlay->height_px = viewport_px[3];
        glBindFramebuffer(GL_FRAMEBUFFER, underlay->large);
        attach(underlay->stretched, GL_COLOR_ATTACHMENT0, underlay->width_px, underlay->height_px);
    }

    const GLint width_px = (GLint)ceilf(scale * (float)underlay->width_px);
    const GLint height_px = (GLint)ceilf(scale * (float)underlay->height_px);
    glBindFramebuffer(GL_FRAMEBUFFER, underlay->small);
    if (is_resized || scale != underlay->scale) {
        underlay->scale = scale;
        attach(underlay->colour, GL_COLOR_ATTACHMENT0, width_px, height_px);
        attach(underlay->depth, GL_DEPTH_ATTACHMENT, width_px, height_px);
    }
    glViewport(0, 0, width_px, height_px);
    glClear(GL_DEPTH_BUFFER_BIT);
}

void underlay_end(const Underlay *underlay)
{
    const GLint width_px = underlay->width_px;
    const GLint height_px = underlay->height_px;

    glBindFramebuffer(GL_FRAMEBUFFER, underlay->large);
    glViewport(0, 0, width_px, height_px);
    glUseProgram(underlay->stretch_program);
    gpu_bind(UNIT_MAIN, underlay->colour);
    glBindVertexArray(underlay->square.layout);
    glDisable(GL_DEPTH_TEST);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glEnable(GL_DEPTH_TEST);

    /* It lies upside down, as a window's rows do in memory, so this is a plain copy. */
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)underlay->screen);
    glBlitFramebuffer(0, 0, width_px, height_px, 0, height_px, width_px, 0, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);

    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)underlay->screen);
    glClear(GL_DEPTH_BUFFER_BIT);
    gpu_bind(UNIT_LAND_DEPTH, underlay->depth);
}
