#version 100
// position.z is the softness of a slab's edge in pixels, or 0 for a textured quad.
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
uniform mat4 Projection;
varying vec3 place;
varying vec4 color;
varying vec4 form;

void main() {
    gl_Position = Projection * vec4(position.xy, 0.0, 1.0);
    place = vec3(texcoord, position.z);
    color = vec4(color0.rgb * color0.a / 255.0, color0.a) / 255.0;
    form = normal;
}
