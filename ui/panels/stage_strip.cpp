#include "ui/panels/stage_strip.h"

#include "ui/document/wording.h"
#include "ui/look/parts.h"

#include <QPainter>
#include <QPainterPath>

namespace craton {
namespace {

/// Drawn larger than it is shown, which thins its lines.
constexpr QSize kPicturePx(256, 128);
constexpr int kWidestPx = 150;
constexpr int kLowestPx = 44;

std::optional<Stage> stageAt(std::size_t index) {
    return index < kStages.size() ? std::optional(kStages[index].stage) : std::nullopt;
}

std::vector<QImage> drawPreviews(const std::shared_ptr<const World>& world) {
    const auto projection = equirectangular({}, kPicturePx);
    std::vector<QImage> pictures;
    for (std::size_t index = 0; index <= kStages.size(); ++index) {
        const std::optional<Stage> stage = stageAt(index);
        const Layer* layer = stage ? &previewLayer(*stage) : nullptr;
        pictures.push_back(layer && !layer->existsIn(*world)
                               ? QImage()
                               : MapArtist(world, {.layer = layer}).draw(*projection));
    }
    return pictures;
}

} // namespace

class StageStrip::Preview : public QAbstractButton {
public:
    explicit Preview(const QString& title) {
        setText(title);
        setCheckable(true);
        setAutoExclusive(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setFont(scaledFont(0.92));
        setMinimumWidth(64);
        setMaximumWidth(kWidestPx);
    }

    void showPicture(QImage picture) {
        picture_ = std::move(picture);
        update();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        // About half its width, but from the strip's, since the previews' own differ by a pixel.
        setFixedHeight(std::clamp(parentWidget()->width() / 17, kLowestPx, kWidestPx / 2) +
                       captionHeight());
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const QRectF frame(1, 1, width() - 2, height() - captionHeight() - 2);
        QPainterPath outline;
        outline.addRoundedRect(frame, 6, 6);
        painter.fillPath(outline, colours::kField);
        const bool is_lit = isEnabled() && (isChecked() || underMouse() || hasFocus());
        if (!picture_.isNull()) {
            QBrush brush(picture_);
            const double scale = frame.height() / picture_.height();
            brush.setTransform(
                QTransform::fromTranslate(frame.center().x() - frame.height(), frame.top())
                    .scale(scale, scale));
            painter.setOpacity(is_lit ? 1 : 0.72);
            painter.fillPath(outline, brush);
            painter.setOpacity(1);
        }
        const QColor quiet = isEnabled() ? colours::kMuted : colours::kFaint;
        const QColor lit = isChecked() ? colours::kAccent : colours::kText;
        painter.strokePath(outline, QPen(is_lit ? lit : colours::kLine, isChecked() ? 2 : 1));
        painter.setPen(is_lit ? lit : quiet);
        painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom, text());
    }

private:
    int captionHeight() const { return fontMetrics().height() + 4; }

    QImage picture_;
};

StageStrip::StageStrip(const Document& document, Lens& lens) : document_(document), lens_(lens) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 4, 14, 8);
    row->setSpacing(4);
    row->addStretch();
    for (std::size_t index = 0; index <= kStages.size(); ++index) {
        const std::optional<Stage> stage = stageAt(index);
        auto* preview = new Preview(stage ? coreText(specOf(*stage).title) : tr("Finished map"));
        preview->setObjectName(stage ? specOf(*stage).name : "finished");
        if (index > 0) {
            auto* arrow = plainLabel(QStringLiteral("›"));
            arrow->setEnabled(false);
            arrow->setContentsMargins(0, 0, 0, fontMetrics().height() + 4);
            row->addWidget(arrow);
        }
        row->addWidget(preview, 100);
        previews_.push_back(preview);
        connect(preview, &Preview::clicked, this, [this, stage] { lens_.showStage(stage); });
    }
    row->addStretch();

    connect(&document, &Document::worldChanged, this, &StageStrip::followWorld);
    connect(&lens, &Lens::themeChanged, this, &StageStrip::followLens);
    followLens();
}

void StageStrip::followWorld() {
    const std::shared_ptr<const World>& world = document_.world();
    // At this size a final looks just like its draft.
    if (!world || world->recipe == drawn_for_) {
        return;
    }
    drawn_for_ = world->recipe;
    for (const StageSpec& spec : kStages) {
        const Layer& layer = previewLayer(spec.stage);
        Preview* preview = previews_[indexOf(spec.stage)];
        preview->setEnabled(layer.existsIn(*world));
        preview->setToolTip(preview->isEnabled() ? coreText(layer.title)
                                                 : tr("Imported heights skip this stage."));
    }
    worker_.run([world] { return drawPreviews(world); },
                [this](const std::vector<QImage>& pictures) {
                    for (std::size_t index = 0; index < pictures.size(); ++index) {
                        previews_[index]->showPicture(pictures[index]);
                    }
                });
}

void StageStrip::followLens() {
    const std::optional<Stage> stage = lens_.stage();
    previews_[stage ? indexOf(*stage) : kStages.size()]->setChecked(true);
}

} // namespace craton
