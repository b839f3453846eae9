#include "ui/views/globe_scene.h"

#include "ui/look/colours.h"
#include "ui/views/picture_texture.h"

#include <QFile>
#include <QMatrix4x4>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

namespace craton {
namespace {

using Qt3DCore::QAttribute;
using Qt3DRender::QParameter;

/// Squares along a face's edge. Six faces have 58,800 triangles, which software can still turn.
constexpr int kMeshSide = 70;

struct Vertex {
    std::array<float, 3> position;
    std::array<float, 2> uv;
};

/// A grid of `side` by `side` squares, with `vertex_at(u, v)` at their corners.
template <typename VertexAt>
Qt3DRender::QGeometryRenderer* gridMesh(int side, const VertexAt& vertex_at) {
    std::vector<Vertex> vertices;
    std::vector<int> indices;
    for (int row = 0; row <= side; ++row) {
        for (int column = 0; column <= side; ++column) {
            const auto here = static_cast<int>(vertices.size());
            const int above = here + side + 1;
            vertices.push_back(vertex_at(1.0 * column / side, 1.0 * row / side));
            if (row < side && column < side) {
                indices.insert(indices.end(), {here, here + 1, above + 1, here, above + 1, above});
            }
        }
    }

    auto* mesh = new Qt3DRender::QGeometryRenderer;
    auto* geometry = new Qt3DCore::QGeometry(mesh);
    const auto buffer_of = [&](const auto& items) {
        auto* buffer = new Qt3DCore::QBuffer(geometry);
        buffer->setData({reinterpret_cast<const char*>(items.data()),
                         static_cast<qsizetype>(items.size() * sizeof(items[0]))});
        return buffer;
    };
    Qt3DCore::QBuffer* corners = buffer_of(vertices);
    const auto count = static_cast<uint>(vertices.size());
    geometry->addAttribute(new QAttribute(corners, "vertexPosition", QAttribute::Float, 3, count,
                                          offsetof(Vertex, position), sizeof(Vertex)));
    geometry->addAttribute(new QAttribute(corners, "vertexTexCoord", QAttribute::Float, 2, count,
                                          offsetof(Vertex, uv), sizeof(Vertex)));
    auto* order = new QAttribute(buffer_of(indices), QAttribute::UnsignedInt, 1,
                                 static_cast<uint>(indices.size()));
    order->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(order);
    mesh->setGeometry(geometry);
    return mesh;
}

Qt3DRender::QGeometryRenderer* faceMesh(int face) {
    const auto in_texture = [](double share) {
        return static_cast<float>((share + kFaceMarginUv) / (1 + 2 * kFaceMarginUv));
    };
    return gridMesh(kMeshSide, [&](double u, double v) {
        const Vec3f point = pointAt(FacePoint{face, u, v}).cast<float>();
        return Vertex{{point.x(), point.y(), point.z()}, {in_texture(u), in_texture(v)}};
    });
}

Qt3DRender::QGeometryRenderer* screenMesh() {
    return gridMesh(1, [](double u, double v) {
        return Vertex{{static_cast<float>(2 * u - 1), static_cast<float>(2 * v - 1), 0}, {}};
    });
}

QByteArray shaderSource(const QString& name) {
    QByteArray source;
    for (const QString& part : {QStringLiteral("common.glsl"), name}) {
        QFile file(":/shaders/" + part);
        if (file.open(QIODevice::ReadOnly)) {
            source += file.readAll();
        }
    }
    return source;
}

Qt3DRender::QEffect* effectOf(const QString& shader, const std::vector<QParameter*>& uniforms) {
    auto* program = new Qt3DRender::QShaderProgram;
    program->setVertexShaderCode(shaderSource(shader + ".vert"));
    program->setFragmentShaderCode(shaderSource(shader + ".frag"));
    auto* pass = new Qt3DRender::QRenderPass;
    pass->setShaderProgram(program);

    // With any other filter or key, Qt3D silently draws nothing.
    auto* technique = new Qt3DRender::QTechnique;
    technique->graphicsApiFilter()->setApi(Qt3DRender::QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(Qt3DRender::QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    auto* key = new Qt3DRender::QFilterKey;
    key->setName("renderingStyle");
    key->setValue("forward");
    technique->addFilterKey(key);
    technique->addRenderPass(pass);

    auto* effect = new Qt3DRender::QEffect;
    effect->addTechnique(technique);
    for (QParameter* uniform : uniforms) {
        effect->addParameter(uniform);
    }
    return effect;
}

/// Carries a point of the globe into clip space, as `GlobeProjection::positionOf` does to pixels.
QMatrix4x4 clipMatrix(const GlobeProjection& view) {
    Eigen::Matrix4d to_eye = Eigen::Matrix4d::Identity();
    to_eye.topLeftCorner<3, 3>() = view.axes();
    to_eye(2, 3) = -view.distance();
    const Eigen::Matrix<float, 4, 4, Eigen::RowMajor> rows = to_eye.cast<float>();

    const double near = (view.distance() - 1) / 2;
    const auto half_width = static_cast<float>(near * view.size().width() / 2 / view.focalPx());
    const auto half_height = static_cast<float>(near * view.size().height() / 2 / view.focalPx());
    QMatrix4x4 lens;
    lens.frustum(-half_width, half_width, -half_height, half_height, static_cast<float>(near),
                 static_cast<float>(2 * view.distance()));
    return lens * QMatrix4x4(rows.data());
}

Vec3 eyeOf(const GlobeProjection& view) {
    return view.axes().row(2) * view.distance();
}

QVector3D toQt(const Vec3& vector) {
    const Vec3f single = vector.cast<float>();
    return {single.x(), single.y(), single.z()};
}

bool isInSight(int face, const GlobeProjection& view) {
    constexpr double kCentreToCornerRad = 0.956;
    return angleBetween(pointAt(FacePoint{face, 0.5, 0.5}), eyeOf(view)) <
           kCentreToCornerRad + std::acos(1 / view.distance());
}

} // namespace

GlobeScene::GlobeScene(Qt3DCore::QEntity* root)
    : root_(root), view_clip_(share("view_clip", QMatrix4x4())),
      view_eye_(share("view_eye", QVector3D())), screen_(share("screen", QVector3D())),
      picture_clip_(share("picture_clip", QMatrix4x4())),
      picture_eye_(share("picture_eye", QVector3D())), picture_(new PictureTexture(root)),
      overlay_(new PictureTexture(root)) {
    share("picture", QVariant::fromValue<Qt3DRender::QAbstractTexture*>(picture_));
    share("overlay", QVariant::fromValue<Qt3DRender::QAbstractTexture*>(overlay_));
    share("space_colour",
          QVector3D(colours::kSpace.redF(), colours::kSpace.greenF(), colours::kSpace.blueF()));

    Qt3DRender::QEffect* ground = effectOf("ground", shared_);
    ground->setParent(root);
    for (int face = 0; face < kFaces; ++face) {
        face_textures_[face] = new PictureTexture(root);
        auto* material = new Qt3DRender::QMaterial;
        material->setEffect(ground);
        material->addParameter(new QParameter("face", face_textures_[face]));
        faces_[face] = new Qt3DCore::QEntity(root);
        faces_[face]->addComponent(faceMesh(face));
        faces_[face]->addComponent(material);
    }

    auto* material = new Qt3DRender::QMaterial;
    material->setEffect(effectOf("sky", shared_));
    auto* sky = new Qt3DCore::QEntity(root);
    sky->addComponent(screenMesh());
    sky->addComponent(material);
}

QParameter* GlobeScene::share(const QString& name, const QVariant& value) {
    return shared_.emplace_back(new QParameter(name, value, root_));
}

void GlobeScene::lookThrough(const GlobeProjection& view) {
    view_clip_->setValue(clipMatrix(view));
    view_eye_->setValue(toQt(eyeOf(view)));
    screen_->setValue(
        toQt({view.size().width() / 2.0, view.size().height() / 2.0, view.globeRadiusPx()}));
    for (int face = 0; face < kFaces; ++face) {
        faces_[face]->setEnabled(isInSight(face, view));
    }
}

void GlobeScene::showFace(int face, const QImage& picture) {
    face_textures_[face]->show(picture);
}

void GlobeScene::showPicture(const GlobeProjection& eye, const QImage& picture) {
    picture_clip_->setValue(clipMatrix(eye));
    picture_eye_->setValue(toQt(eyeOf(eye)));
    picture_->show(picture);
}

void GlobeScene::showOverlay(const QImage& picture) {
    overlay_->show(picture);
}

} // namespace craton
