#version 330
// A picture thinned to a pale tint, by which the page is multiplied.

uniform sampler2D picture;
uniform vec4 place;  // its top-left corner and its extent, in pixels

in vec2 texel;

out vec4 painted;

void main() {
    vec4 colour = texture(picture, (texel - place.xy) / place.zw);
    painted = vec4(mix(vec3(1), colour.rgb, 0.36 * colour.a), 1);
}
