// Draws the canvas's quads. Colours stay sRGB-encoded, as the drawings were made to be blended.

@group(0) @binding(0) var smoothly: sampler;
@group(0) @binding(1) var glyphs: texture_2d<f32>;
@group(0) @binding(2) var page_0: texture_2d<f32>;
@group(0) @binding(3) var page_1: texture_2d<f32>;
@group(0) @binding(4) var page_2: texture_2d<f32>;
@group(0) @binding(5) var page_3: texture_2d<f32>;

// Places are in clip space.
struct Quad {
    // The centre, and the page's slot or -1 for the glyphs.
    @location(0) centre_and_slot: vec4<f32>,
    @location(1) across_and_down: vec4<f32>,
    @location(2) source: vec4<f32>,
    @location(3) clip: vec4<f32>,
    @location(4) linear_tint: vec4<f32>,
}

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    // From each side of the clip, and negative outside it.
    @location(1) inside: vec4<f32>,
    @location(2) @interpolate(flat) tint: vec4<f32>,
    @location(3) @interpolate(flat) slot: i32,
}

fn encoded(colour: vec3<f32>) -> vec3<f32> {
    let curve = 1.055 * pow(max(colour, vec3(1e-6)), vec3(1.0 / 2.4)) - 0.055;
    return select(curve, colour * 12.92, colour <= vec3(0.0031308));
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Corner {
    let share = vec2(f32(index & 1u), f32(index >> 1u));
    let at = quad.centre_and_slot.xy
        + quad.across_and_down.xy * (share.x - 0.5)
        + quad.across_and_down.zw * (share.y - 0.5);
    return Corner(
        vec4(at, 0.0, 1.0),
        mix(quad.source.xy, quad.source.zw, share),
        vec4(at - quad.clip.xy, quad.clip.zw - at),
        vec4(encoded(quad.linear_tint.rgb), quad.linear_tint.a),
        i32(quad.centre_and_slot.z),
    );
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4<f32> {
    // Gradients cannot be taken inside a branch.
    let dx = dpdx(corner.uv);
    let dy = dpdy(corner.uv);
    var texel: vec4<f32>;
    if corner.slot < 0 {
        texel = vec4(vec3(1.0), textureSampleLevel(glyphs, smoothly, corner.uv, 0.0).r);
    } else if corner.slot == 0 {
        texel = textureSampleGrad(page_0, smoothly, corner.uv, dx, dy);
    } else if corner.slot == 1 {
        texel = textureSampleGrad(page_1, smoothly, corner.uv, dx, dy);
    } else if corner.slot == 2 {
        texel = textureSampleGrad(page_2, smoothly, corner.uv, dx, dy);
    } else {
        texel = textureSampleGrad(page_3, smoothly, corner.uv, dx, dy);
    }
    let colour = min(texel * corner.tint, vec4(1.0));
    return vec4(colour.rgb, select(0.0, colour.a, all(corner.inside >= vec4(0.0))));
}
