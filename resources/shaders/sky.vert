uniform mat4 view_rays; // The inverse of the lens.

in vec3 vertexPosition;
out vec3 in_view;
out vec3 sight;

void main() {
    in_view = vec3(2.0 * vertexPosition.xy - 1.0, 1.0);
    sight = mat3(view_rays) * in_view;
    gl_Position = vec4(in_view, 1.0);
}
