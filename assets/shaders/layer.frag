#version 330

uniform sampler2D layer;

in vec2 texel;

out vec4 painted;

void main() {
    painted = texelFetch(layer, ivec2(texel), 0);
}
