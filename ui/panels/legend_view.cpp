#include "ui/panels/legend_view.h"

#include "core/atlas/legend.h"
#include "core/story/wording.h"
#include "ui/look/parts.h"

#include <QPainter>

namespace craton {
namespace {

constexpr QSize kSwatchSize(22, 12);
constexpr QSize kSymbolSize(48, 16);

QString shortNumber(float value) {
    const float size = std::abs(value);
    if (size >= 1e6F) {
        return LegendView::tr("%1 M", "millions").arg(numberText(value / 1e6));
    }
    return numberText(value, size < 10 && value != std::round(value) ? 1 : 0);
}

} // namespace

QString valueText(const Layer& layer, float value) {
    if (std::isnan(value) || layer.scale == Scale::Labels) {
        return {};
    }
    if (layer.scale == Scale::Classes) {
        const auto found = std::ranges::find(layer.swatches, std::round(value), &Swatch::value);
        return found != layer.swatches.end() && found->label ? coreText(found->label) : QString();
    }
    return (numberText(value, std::abs(value) < 30 ? 1 : 0) + ' ' + coreText(layer.unit)).trimmed();
}

LegendView::LegendView() {
    setObjectName("legend");
    setAccessibleName(tr("Legend"));
    setFont(scaledFont(0.92));
}

void LegendView::showTheme(const Theme& theme) {
    ramp_ = nullptr;
    lines_.clear();
    // First, because a long list of colours would push them out of sight.
    if (theme.boundaries == Theme::Boundaries::Symbols) {
        for (const LegendSymbol& symbol : boundaryLegend(kSymbolSize)) {
            lines_.push_back({symbol.sample, coreText(symbol.title)});
        }
    }
    if (!theme.layer) {
        addSwatches(styleNamed(theme.style).legend);
    } else if (theme.layer->scale == Scale::Classes) {
        addSwatches(theme.layer->swatches);
    } else if (theme.layer->scale == Scale::Labels) {
        lines_.push_back({{}, tr("Colours only tell neighbours apart")});
    } else {
        ramp_ = theme.layer;
    }

    QStringList titles;
    for (const Line& line : lines_) {
        titles << line.title;
    }
    setAccessibleDescription(titles.join('\n'));
    setFixedHeight(rampHeight() + static_cast<int>(lines_.size()) * lineHeight());
    update();
}

void LegendView::addSwatches(const std::vector<Swatch>& swatches) {
    for (const Swatch& swatch : swatches) {
        if (swatch.label) {
            QImage sample(kSwatchSize, QImage::Format_RGB32);
            sample.fill(QColor(swatch.colour));
            lines_.push_back({sample, coreText(swatch.label)});
        }
    }
}

void LegendView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (ramp_) {
        drawRamp(painter);
    }
    QRect row(0, rampHeight(), width(), lineHeight());
    for (const Line& line : lines_) {
        const QRect sample(QPoint(0, row.center().y() + 1 - line.sample.height() / 2),
                           line.sample.size());
        if (line.sample.hasAlphaChannel()) {
            // Symbols are inked for a pale map.
            painter.setPen(Qt::NoPen);
            painter.setBrush(colours::kChalk.darker(112));
            painter.drawRoundedRect(sample, 3, 3);
        }
        painter.drawImage(sample, line.sample);
        const QRect words = row.adjusted(line.sample.isNull() ? 0 : sample.width() + 9, 0, 0, 0);
        painter.setPen(colours::kMuted);
        painter.drawText(words, Qt::AlignVCenter,
                         fontMetrics().elidedText(line.title, Qt::ElideRight, words.width()));
        row.translate(0, lineHeight());
    }
}

void LegendView::drawRamp(QPainter& painter) const {
    // The stops stand evenly, since a layer crowds them where its values matter most.
    const std::vector<Swatch>& stops = ramp_->swatches;
    const QRectF bar(0, lineHeight(), width(), 12);
    const auto last = static_cast<double>(stops.size() - 1);
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    painter.setPen(colours::kMuted);
    painter.drawText(QRectF(0, 0, width(), lineHeight()), Qt::AlignVCenter, coreText(ramp_->unit));

    const auto box_of = [&](std::size_t index) {
        const double text_px = fontMetrics().horizontalAdvance(shortNumber(stops[index].value));
        const double middle = bar.width() * static_cast<double>(index) / last;
        return QRectF(std::clamp(middle - text_px / 2, 0.0, std::max(0.0, width() - text_px)),
                      bar.bottom() + 2, text_px, lineHeight());
    };
    double free_from = 0;
    const double free_to = box_of(stops.size() - 1).left() - 10;
    for (std::size_t index = 0; index < stops.size(); ++index) {
        gradient.setColorAt(static_cast<double>(index) / last, QColor(stops[index].colour));
        const QRectF box = box_of(index);
        if (index + 1 == stops.size() || (box.left() >= free_from && box.right() <= free_to)) {
            painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip,
                             shortNumber(stops[index].value));
            free_from = box.right() + 10;
        }
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(gradient);
    painter.drawRoundedRect(bar, 3, 3);
}

} // namespace craton
