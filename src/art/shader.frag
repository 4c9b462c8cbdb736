#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
varying vec3 place;
varying vec4 color;
// For a slab: half size, corner radius (negative for a cut corner), stroke. For a texture: flash, grey.
varying vec4 form;
uniform sampler2D Texture;

void main() {
    if (place.z > 0.0) {
        vec2 corner = abs(place.xy) - form.xy + form.z;
        float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - form.z;
        if (form.z < 0.0) {
            vec2 edge = abs(place.xy) - form.xy;
            outside = max(max(edge.x, edge.y), (edge.x + edge.y - form.z) * 0.7071);
        }
        if (form.w > 0.0) outside = abs(outside + form.w * 0.5) - form.w * 0.5;
        gl_FragColor = color * (1.0 - smoothstep(-place.z, place.z, outside));
    } else {
        vec4 texel = texture2D(Texture, place.xy);
        vec3 rgb = mix(texel.rgb, vec3(dot(texel.rgb, vec3(0.3, 0.5, 0.2))), form.y);
        gl_FragColor = color * vec4(mix(rgb, vec3(texel.a), form.x), texel.a);
    }
}
