#include "ui/views/patch_mesh.h"

#include "ui/views/texture_shelf.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>

namespace craton {
namespace {

using Eigen::Vector4f;
using Qt3DCore::QAttribute;

constexpr int kMostPatches = DetailSettings::kLargestBudget / kPatchTriangles;

/// The rows of one patch, as `resources/shaders/patch.glsl` names and explains them.
constexpr std::array kInstanceNames{"patch_origin",  "patch_centre", "patch_morph",
                                    "patch_on_face", "patch_skin",   "patch_coarser_skin",
                                    "patch_state"};
using Instance = std::array<Vector4f, kInstanceNames.size()>;

QByteArray bytesOf(const auto& items) {
    return {reinterpret_cast<const char*>(items.data()),
            static_cast<qsizetype>(items.size() * sizeof(items[0]))};
}

/// A grid of squares whose corners are at whole numbers from `first` to `last`.
Qt3DCore::QGeometry* gridGeometry(Qt3DCore::QNode* parent, int first, int last) {
    std::vector<Vec3f> corners;
    std::vector<std::uint16_t> indices;
    for (int row = first; row <= last; ++row) {
        for (int column = first; column <= last; ++column) {
            const auto here = static_cast<int>(corners.size());
            const int above = here + last - first + 1;
            corners.emplace_back(column, row, 0);
            for (const int index : {here, here + 1, above + 1, here, above + 1, above}) {
                if (row < last && column < last) {
                    indices.push_back(static_cast<std::uint16_t>(index));
                }
            }
        }
    }
    auto* geometry = new Qt3DCore::QGeometry(parent);
    const auto buffer_of = [&](const auto& items) {
        auto* buffer = new Qt3DCore::QBuffer(geometry);
        buffer->setData(bytesOf(items));
        return buffer;
    };
    geometry->addAttribute(new QAttribute(buffer_of(corners), "vertexPosition", QAttribute::Float,
                                          3, static_cast<uint>(corners.size())));
    auto* order = new QAttribute(buffer_of(indices), QAttribute::UnsignedShort, 1,
                                 static_cast<uint>(indices.size()));
    order->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(order);
    return geometry;
}

Vector4f joined(const Vec3f& first, float last) {
    return {first.x(), first.y(), first.z(), last};
}

/// Where a quad lies in the picture of the six faces, which stand one under another.
Vector4f faceWindow(const Quad& quad) {
    constexpr double kWidth = 1 + 2 * kFaceMarginUv;
    const FacePoint first = quad.place(0, 0);
    return Eigen::Vector4d((first.u + kFaceMarginUv) / kWidth,
                           (quad.face + (first.v + kFaceMarginUv) / kWidth) / kFaces,
                           quad.span() / kWidth, quad.span() / kWidth / kFaces)
        .cast<float>();
}

} // namespace

PatchMesh::PatchMesh(Qt3DCore::QNode* parent)
    : QGeometryRenderer(parent), instances_(new Qt3DCore::QBuffer(this)),
      vertices_(new TextureShelf(this, {kPatchSide, 2 * kPatchSide}, kMostPatches,
                                 TextureShelf::Texels::Floats)) {
    instances_->setUsage(Qt3DCore::QBuffer::DynamicDraw);
    setGeometry(gridGeometry(this, -1, kPatchCells + 1));
    for (uint row = 0; row < kInstanceNames.size(); ++row) {
        auto* attribute =
            new QAttribute(instances_, kInstanceNames[row], QAttribute::Float, 4, kMostPatches,
                           row * uint{sizeof(Vector4f)}, sizeof(Instance));
        attribute->setDivisor(1);
        geometry()->addAttribute(attribute);
    }
    show({}, Vec3::Zero(), 0);
}

TextureShelf* PatchMesh::skinShelf() {
    if (skins_ == nullptr) {
        skins_ = new TextureShelf(this, {kSkinSide, 2 * kSkinSide}, PatchStore::kMostSkins,
                                  TextureShelf::Texels::Bytes);
    }
    return skins_;
}

Vector4f PatchMesh::skinWindow(const Quad& quad, const std::shared_ptr<const PatchSkin>& skin) {
    if (!skin) {
        return {0, 0, 0, -1};
    }
    const int layer = skinShelf()->placeOf(skin, [&] { return bytesOf(skin->texels); });
    const double span = quad.span() / skin->quad.span();
    return Eigen::Vector4d(quad.column * span - skin->quad.column, quad.row * span - skin->quad.row,
                           span, layer)
        .cast<float>();
}

void PatchMesh::show(const std::vector<ChosenPatch>& patches, const Vec3& eye_m, double relief) {
    vertices_->beginFrame();
    if (skins_) {
        skins_->beginFrame();
    }
    std::vector<Instance> instances;
    for (const ChosenPatch& chosen : patches) {
        const GroundPatch& patch = *chosen.patch;
        const int layer =
            vertices_->placeOf(chosen.patch, [&] { return bytesOf(verticesOf(patch)); });
        const PatchPlacing placing(patch, eye_m, relief);
        const bool has_own_skin = chosen.skin && chosen.skin->quad == patch.quad();
        instances.push_back({joined(placing.from_eye_m, placing.lift_m),
                             joined(placing.centre, static_cast<float>(layer)),
                             Vector4f(chosen.morph.data()), faceWindow(patch.quad()),
                             skinWindow(patch.quad(), chosen.skin),
                             skinWindow(patch.quad(), chosen.coarser_skin),
                             Vector4f(static_cast<float>(patch.quad().level), has_own_skin ? 1 : 0,
                                      chosen.skin_growth, 0)});
    }
    // Qt3D takes an empty buffer or a count of 0 as unset, so an empty globe has one flat patch.
    if (instances.empty()) {
        instances.emplace_back().fill(Vector4f::Zero());
    }
    instances_->setData(bytesOf(instances));
    setInstanceCount(static_cast<int>(instances.size()));
}

Qt3DRender::QGeometryRenderer* screenMesh(Qt3DCore::QNode* parent) {
    auto* mesh = new Qt3DRender::QGeometryRenderer(parent);
    mesh->setGeometry(gridGeometry(mesh, 0, 1));
    return mesh;
}

} // namespace craton
