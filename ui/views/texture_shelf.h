#pragma once

#include <QByteArray>
#include <QSize>
#include <Qt3DRender/QTexture>

#include <functional>
#include <memory>
#include <unordered_map>

namespace craton {

/// An array of equal textures on the GPU, one for each of the items that were drawn most lately.
class TextureShelf : public Qt3DRender::QTexture2DArray {
public:
    enum class Texels : std::uint8_t {
        Floats, ///< Four of them, read exactly.
        Bytes   ///< Four of them, interpolated.
    };

    TextureShelf(Qt3DCore::QNode* parent, QSize size, int places, Texels texels);

    /// Frees the last frame's places to be taken.
    void beginFrame() { ++frame_; }
    /// The item's layer. If it is new to the shelf, `bytes` is called for its texels. It is -1 when
    /// this frame has filled the shelf.
    int placeOf(const std::shared_ptr<const void>& item, const std::function<QByteArray()>& bytes);

private:
    struct Place {
        const void* address = nullptr;
        std::weak_ptr<const void> item;
        std::int64_t frame = 0;
    };

    void upload(int layer, const QByteArray& bytes);

    Texels texels_;
    std::vector<Place> places_;
    std::unordered_map<const void*, int> layers_;
    std::int64_t frame_ = 1;
};

} // namespace craton
