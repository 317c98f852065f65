#version 330

uniform sampler2D layer;
uniform vec2 surface;

in vec2 texel;

out vec4 painted;

void main() {
    painted = texelFetch(layer, ivec2(texel.x, surface.y - texel.y), 0);
}
