#version 330
// Makes a quad of each row that ui/sketch.py describes. Lengths are in pixels.

uniform vec2 surface;
uniform bool upside_down;

in vec4 in_ab;
in vec4 in_cd;
in vec2 in_pen;
in vec4 in_colour;

// In place of gl_FragCoord, which Mesa can leave upside down on going from window to layer.
out vec2 here;
flat out vec4 ab;
flat out vec4 cd;
flat out vec2 pen;
flat out vec4 colour;

void main() {
    vec2 a = in_ab.xy, b = in_ab.zw;
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    vec2 at = mix(a, b, corner);
    ab = in_ab;
    cd = in_cd;
    pen = vec2(max(in_pen.x, 1.0) / 2.0, in_pen.y);
    colour = in_colour / 255.0;

    if (in_pen.y == 0.0) {
        vec2 along = a == b ? vec2(1, 0) : normalize(b - a);
        vec2 outward = (corner * 2.0 - 1.0) * (pen.x + 0.5);
        at = mix(a, b, corner.x) + along * outward.x + vec2(-along.y, along.x) * outward.y;
        // A line thinner than a pixel is painted a pixel wide, and paler.
        colour.a *= min(in_pen.x, 1.0);
    } else if (in_pen.y == 1.0) {
        vec2 c = in_cd.xy;
        at = corner.y == 1.0 ? c : corner.x == 1.0 ? b : a;
        // The outline's side, as a line that the fragment shader measures from. Level and upright
        // sides stay hard, as do washes of colour, so that shapes which meet show no seam.
        vec2 inward = normalize(vec2(b.y - c.y, c.x - b.x));
        inward *= sign(dot(inward, a - b));
        bool hard = b.x == c.x || b.y == c.y || colour.a < 1.0;
        cd = hard ? vec4(0, 0, 1, 0) : vec4(inward, -dot(inward, b), 0);
    }
    here = at;
    gl_Position = vec4((at / surface * 2.0 - 1.0) * vec2(1, upside_down ? -1 : 1), 0, 1);
}
