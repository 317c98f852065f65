#version 330
// Lays part of a layer over a surface of its size. Lengths are in pixels.

uniform vec2 surface;
uniform bool upside_down;

in vec2 in_place;

out vec2 texel;

void main() {
    texel = in_place;
    gl_Position = vec4((in_place / surface * 2.0 - 1.0) * vec2(1, upside_down ? -1 : 1), 0, 1);
}
