// Copies the picture to a window, which takes linear colours.

@group(0) @binding(0) var picture: texture_2d<f32>;

// One triangle that covers the window.
@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4<f32> {
    return vec4(f32(index & 1u) * 4.0 - 1.0, f32(index >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn fragment(@builtin(position) at: vec4<f32>) -> @location(0) vec4<f32> {
    let colour = textureLoad(picture, vec2<i32>(at.xy), 0).rgb;
    let curve = pow((colour + 0.055) / 1.055, vec3(2.4));
    return vec4(select(curve, colour / 12.92, colour <= vec3(0.04045)), 1.0);
}
