#pragma once

#include "core/detail/patches/patch_choice.h"

#include <Qt3DRender/QGeometryRenderer>

namespace Qt3DCore {
class QAttribute;
class QBuffer;
} // namespace Qt3DCore

namespace craton {

class TextureShelf;

/// Each face's picture reaches this far past its edges, so that filtering leaves no seam.
inline constexpr double kFaceMarginUv = 1.0 / 64;

/// One grid of triangles, drawn once for each chosen patch in a single call.
class PatchMesh : public Qt3DRender::QGeometryRenderer {
public:
    explicit PatchMesh(Qt3DCore::QNode* parent);

    TextureShelf* vertexShelf() const { return vertices_; }
    /// It is large, so it is made when it is first asked for.
    TextureShelf* skinShelf();

    void show(const std::vector<ChosenPatch>& patches, const Vec3& eye_m, double relief);

private:
    Eigen::Vector4f skinWindow(const Quad& quad, const std::shared_ptr<const PatchSkin>& skin);

    Qt3DCore::QBuffer* instances_;
    TextureShelf* vertices_;
    TextureShelf* skins_ = nullptr;
};

/// Two triangles that cover the screen.
Qt3DRender::QGeometryRenderer* screenMesh(Qt3DCore::QNode* parent);

} // namespace craton
