uniform mat4 view_clip;
uniform mat4 picture_clip;

in vec3 vertexPosition;
in vec2 vertexTexCoord;
out vec3 point;
out vec2 face_uv;
out vec3 in_view;
out vec3 in_picture;

void main() {
    point = vertexPosition;
    face_uv = vertexTexCoord;
    gl_Position = view_clip * vec4(point, 1.0);
    in_view = gl_Position.xyw;
    in_picture = (picture_clip * vec4(point, 1.0)).xyw;
}
