#version 330
// Smooths every edge by its distance, which costs far less than multisampling does in software.

uniform sampler2D atlas;
uniform int grain_size;

in vec2 here;
flat in vec4 ab;
flat in vec4 cd;
flat in vec2 pen;
flat in vec4 colour;

out vec4 painted;

float distance_to(vec2 a, vec2 b) {
    vec2 to_here = here - a, along = b - a;
    float share = clamp(dot(to_here, along) / max(dot(along, along), 1e-9), 0.0, 1.0);
    return length(to_here - along * share);
}

void main() {
    vec3 tint = colour.rgb;
    float cover = 1.0;
    if (pen.y == 0.0) {
        float away = distance_to(ab.xy, ab.zw);
        cover = pen.x + 0.5 - away;
        // At a joint only the nearer segment paints, or a see-through line would show beads.
        if (cd.xy != ab.xy && distance_to(cd.xy, ab.xy) <= away + 0.002) cover = 0.0;
        if (distance_to(ab.zw, cd.zw) < away - 0.002) cover = 0.0;
    } else if (pen.y == 1.0) {
        cover = dot(cd.xy, here) + cd.z;
    } else {
        ivec2 texel = ivec2(floor(here - cd.xy));
        float shade = texelFetch(atlas, pen.y == 2.0 ? texel & (grain_size - 1) : texel, 0).r;
        if (pen.y == 2.0) tint *= shade; else cover = shade;
    }
    painted = vec4(tint, 1.0) * colour.a * clamp(cover, 0.0, 1.0);
}
