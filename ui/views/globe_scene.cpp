#include "ui/views/globe_scene.h"

#include "ui/look/colours.h"
#include "ui/views/picture_texture.h"
#include "ui/views/texture_shelf.h"

#include <QFile>
#include <QMatrix4x4>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

namespace craton {
namespace {

/// Nothing nearer than this share of the eye's clearance is drawn. Only a sheer cliff could be.
constexpr double kNearShare = 0.2;
/// The waves repeat after this far, so that single precision can follow them.
constexpr double kWaveTileM = 2048;

/// A shader with the files that it includes.
QByteArray shaderSource(const QString& name) {
    QFile file(":/shaders/" + name);
    QByteArray source;
    if (file.open(QIODevice::ReadOnly)) {
        while (!file.atEnd()) {
            const QByteArray line = file.readLine();
            source += line.startsWith("#include") ? shaderSource(line.split('"').value(1)) : line;
        }
    }
    return source;
}

Qt3DRender::QEffect* effectOf(const QString& vertex_shader, const QString& fragment_shader) {
    auto* program = new Qt3DRender::QShaderProgram;
    program->setVertexShaderCode(shaderSource("common.glsl") + shaderSource(vertex_shader));
    program->setFragmentShaderCode(shaderSource("common.glsl") + shaderSource(fragment_shader));
    auto* pass = new Qt3DRender::QRenderPass;
    pass->setShaderProgram(program);
    // The sky lies at the very back.
    auto* depth_test = new Qt3DRender::QDepthTest;
    depth_test->setDepthFunction(Qt3DRender::QDepthTest::LessOrEqual);
    pass->addRenderState(depth_test);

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
    return effect;
}

/// Carries an offset from the eye to clip space's x, y and w.
Eigen::Matrix3d lensOf(const GlobeEye& eye) {
    const auto& [focal_px, edges_px] = eye.frame();
    const Eigen::Vector2d half_px = edges_px.sizes() / 2;
    Eigen::Matrix3d lens;
    lens << focal_px / half_px.x(), 0, edges_px.center().x() / half_px.x(), 0,
        focal_px / half_px.y(), edges_px.center().y() / half_px.y(), 0, 0, -1;
    return lens * eye.axes();
}

/// Qt3D hands a shader no smaller matrix intact.
QMatrix4x4 toQt(const Eigen::Matrix3d& matrix) {
    Eigen::Matrix<float, 4, 4, Eigen::RowMajor> rows = Eigen::Matrix4f::Identity();
    rows.topLeftCorner<3, 3>() = matrix.cast<float>();
    return QMatrix4x4(rows.data());
}

QVector3D toQt(const Vec3& vector) {
    const Vec3f single = vector.cast<float>();
    return {single.x(), single.y(), single.z()};
}

QVariant asUniform(Qt3DRender::QAbstractTexture* texture) {
    return QVariant::fromValue(texture);
}

} // namespace

GlobeScene::GlobeScene(Qt3DCore::QEntity* root)
    : root_(root), patches_(new PatchMesh(root)), faces_(new PictureTexture(root)),
      picture_(new PictureTexture(root)), overlay_(new PictureTexture(root)) {
    set("patch_vertices", asUniform(patches_->vertexShelf()));
    set("faces", asUniform(faces_));
    set("picture", asUniform(picture_));
    set("overlay", asUniform(overlay_));
    set("space_colour",
        QVector3D(colours::kSpace.redF(), colours::kSpace.greenF(), colours::kSpace.blueF()));
    showPicture(GlobeProjection({}, {1, 1}).eye(), {});
}

void GlobeScene::set(const char* uniform, const QVariant& value) {
    Qt3DRender::QParameter*& parameter = uniforms_[uniform];
    if (parameter == nullptr) {
        parameter = new Qt3DRender::QParameter(uniform, value, root_);
    }
    parameter->setValue(value);
}

Qt3DCore::QEntity* GlobeScene::makeGlobe(const QString& look) {
    auto* globe = new Qt3DCore::QEntity;
    const auto add = [&](Qt3DRender::QGeometryRenderer* mesh, Qt3DRender::QEffect* effect) {
        auto* material = new Qt3DRender::QMaterial;
        material->setEffect(effect);
        for (const auto& [name, parameter] : uniforms_) {
            effect->addParameter(parameter);
        }
        auto* entity = new Qt3DCore::QEntity(globe);
        entity->addComponent(mesh);
        entity->addComponent(material);
    };
    add(patches_, effectOf(look + ".vert", look + ".frag"));
    add(screenMesh(globe), effectOf("sky.vert", look + "_sky.frag"));
    globe->setParent(root_);
    return globe;
}

void GlobeScene::draw(const GlobeProjection& view, const PatchChoice& choice,
                      const GlobeLight& light) {
    const GlobeEye& eye = view.eye();
    const double radius_m = eye.surface().radiusM();
    // The eye stays above triangles that are still too coarse.
    const double least_height_m = eye.relief() * choice.ceiling_m + kEyeHeightM / 2;
    const double height_m = std::max(eye.positionM().norm() - radius_m, least_height_m);
    const Vec3 eye_m = eye.positionM().normalized() * (radius_m + height_m);
    patches_->show(choice.drawn, eye_m, eye.relief());

    const auto set_number = [&](const char* uniform, double value) {
        set(uniform, static_cast<float>(value));
    };
    set("view_lens", toQt(lensOf(eye)));
    set("view_rays", toQt(Eigen::Matrix3d(lensOf(eye).inverse())));
    set("view_eye", toQt(Vec3(eye_m / radius_m)));
    set("lower_right", toQt(Vec3(0.7 * (eye.axes().row(0) - eye.axes().row(1)))));
    set("eye_in_waves",
        toQt(Vec3(eye_m - (eye_m / kWaveTileM).array().floor().matrix() * kWaveTileM)));
    set("sun", toQt(light.sun));
    set_number("near_m", kNearShare * eye.clearanceM());
    set_number("range_m", view.viewpoint().range() * radius_m);
    set_number("eye_height_m", height_m);
    set_number("radius_m", radius_m);
    set_number("focal_px", eye.frame().focal_px);
    set_number("relief", eye.relief());
    set_number("is_drained", eye.surface().is_drained && eye.relief() > 0 ? 1 : 0);
    set_number("land_share", light.land);
    set_number("air_share", light.air);
    set_number("shading_share", light.shading);
    set_number("shows_grain", light.shows_grain ? 1 : 0);
    set_number("shows_patches", light.shows_patches ? 1 : 0);

    const bool is_map = light.air == 0 && !light.shows_patches;
    if (is_map && map_globe_ == nullptr) {
        map_globe_ = makeGlobe("map");
    } else if (!is_map && land_globe_ == nullptr) {
        set("skins", asUniform(patches_->skinShelf()));
        land_globe_ = makeGlobe("land");
    }
    for (Qt3DCore::QEntity* globe : {map_globe_, land_globe_}) {
        if (globe) {
            globe->setEnabled((globe == map_globe_) == is_map);
        }
    }
}

void GlobeScene::showFaces(const std::vector<QImage>& pictures) {
    QImage stack;
    if (!pictures.empty()) {
        const QSize size = pictures.front().size();
        stack = QImage(size.width(), kFaces * size.height(), QImage::Format_ARGB32_Premultiplied);
        for (int face = 0; face < kFaces && !stack.isNull(); ++face) {
            const QImage picture = pictures[face].convertToFormat(stack.format());
            std::copy_n(picture.constBits(), picture.sizeInBytes(),
                        stack.scanLine(face * size.height()));
        }
    }
    faces_->show(stack);
}

void GlobeScene::showPicture(const GlobeEye& eye, const QImage& picture) {
    set("picture_lens", toQt(lensOf(eye)));
    set("picture_eye", toQt(Vec3(eye.positionM() / eye.surface().radiusM())));
    picture_->show(picture);
}

void GlobeScene::showOverlay(const QImage& picture) {
    overlay_->show(picture);
}

} // namespace craton
