#include "ui/look/studio_style.h"

#include "ui/look/colours.h"
#include "ui/look/icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace craton {
namespace {

using namespace colours;

constexpr double kCornerPx = 5;
constexpr int kControlHeightPx = 28;

bool has(const QStyleOption& option, QStyle::StateFlag flag) {
    return option.state.testFlag(flag);
}

bool isHovered(const QStyleOption& option) {
    return has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled);
}

bool hasKeyboardFocus(const QStyleOption& option) {
    return has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
}

void drawBox(QPainter& painter, const QRectF& box, const QColor& fill,
             const QColor& edge = Qt::transparent, double corner_px = kCornerPx) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), corner_px, corner_px);
    painter.restore();
}

/// A button's own palette gives its colour, so that one can stand out.
void drawButton(QPainter& painter, const QStyleOption& option) {
    QColor fill = option.palette.button().color();
    if (has(option, QStyle::State_Sunken)) {
        fill = fill.darker(115);
    } else if (isHovered(option)) {
        fill = fill.lighter(115);
    }
    drawBox(painter, option.rect, fill, hasKeyboardFocus(option) ? kText : fill);
}

void drawToolButton(QPainter& painter, const QStyleOption& option) {
    QColor fill =
        isHovered(option) || has(option, QStyle::State_Sunken) ? kRaised : Qt::transparent;
    if (has(option, QStyle::State_On) && has(option, QStyle::State_Enabled)) {
        fill = faded(kAccent, isHovered(option) ? 0.22 : 0.15);
    }
    drawBox(painter, option.rect, fill, hasKeyboardFocus(option) ? kText : Qt::transparent);
}

void drawToolLabel(QPainter& painter, const QStyleOptionToolButton& option) {
    const bool enabled = has(option, QStyle::State_Enabled);
    const bool on = has(option, QStyle::State_On);
    const bool stacked = option.toolButtonStyle == Qt::ToolButtonTextUnderIcon;
    const QRect inside =
        stacked ? option.rect.adjusted(0, 4, 0, -3) : option.rect.adjusted(5, 0, 0, 0);
    const QRect icon = QStyle::alignedRect(Qt::LeftToRight,
                                           stacked ? Qt::AlignTop | Qt::AlignHCenter
                                                   : Qt::AlignLeft | Qt::AlignVCenter,
                                           option.iconSize, inside);
    option.icon.paint(&painter, icon, Qt::AlignCenter, enabled ? QIcon::Normal : QIcon::Disabled,
                      on ? QIcon::On : QIcon::Off);
    const QColor lit = on ? kAccent : kText;
    painter.setFont(option.font);
    painter.setPen(enabled ? lit : kFaint);
    if (stacked) {
        painter.drawText(inside, Qt::AlignHCenter | Qt::AlignBottom, option.text);
    } else {
        painter.drawText(inside.adjusted(icon.width() + 6, 0, 0, 0), Qt::AlignVCenter, option.text);
    }
}

void drawProgress(QPainter& painter, const QStyleOptionProgressBar& bar) {
    QRectF track(bar.rect.left(), bar.rect.center().y() - 2, bar.rect.width(), 6);
    drawBox(painter, track, kLine, kLine, 3);
    const double share = static_cast<double>(bar.progress) / std::max(1, bar.maximum);
    track.setWidth(std::max(6.0, track.width() * share));
    drawBox(painter, track, kAccent, kAccent, 3);
}

void drawField(QPainter& painter, const QStyleOption& option) {
    drawBox(painter, option.rect, kField, has(option, QStyle::State_HasFocus) ? kAccent : kLine);
}

void drawCheckBox(QPainter& painter, const QStyleOption& option) {
    const bool on = has(option, QStyle::State_On);
    const QColor tint = has(option, QStyle::State_Enabled) ? kAccent : kFaint;
    const QColor edge = on ? tint : kFaint;
    drawBox(painter, option.rect, on ? tint : kField, hasKeyboardFocus(option) ? kText : edge, 3);
    if (on) {
        drawGlyph(painter, Glyph::Tick, option.rect, kField);
    }
}

void drawComboBox(QPainter& painter, const QStyleOption& option) {
    drawButton(painter, option);
    const QRectF arrow(option.rect.right() - 21, option.rect.center().y() - 7, 16, 16);
    drawGlyph(painter, Glyph::Down, arrow, has(option, QStyle::State_Enabled) ? kMuted : kFaint);
}

void drawSlider(QPainter& painter, const QStyleOption& option, const QRectF& handle) {
    const bool enabled = has(option, QStyle::State_Enabled);
    const QPointF knob(handle.center().x(), QRectF(option.rect).center().y());
    const double inset = handle.width() / 2 - 2;
    QRectF track(option.rect.left() + inset, knob.y() - 2, option.rect.width() - 2 * inset, 4);
    drawBox(painter, track, kLine, kLine, 2);
    track.setRight(knob.x());
    const QColor filled = enabled ? kAccent.darker(125) : kLine;
    drawBox(painter, track, filled, filled, 2);
    const QColor lit = isHovered(option) || hasKeyboardFocus(option) ? kText : kAccent;
    drawBox(painter, QRectF(knob.x() - 7, knob.y() - 7, 14, 14), enabled ? lit : kFaint, kPanel, 7);
}

void drawScrollBar(QPainter& painter, const QStyleOption& option, const QRect& handle) {
    painter.fillRect(option.rect, kPanel);
    const auto* range = qstyleoption_cast<const QStyleOptionSlider*>(&option);
    if (range && range->maximum > range->minimum) {
        drawBox(painter, handle.adjusted(2, 2, -2, -2), isHovered(option) ? kFaint : kLine,
                Qt::transparent, 3);
    }
}

class StudioStyle : public QProxyStyle {
public:
    StudioStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        switch (element) {
        case PE_PanelButtonCommand:
            drawButton(*painter, *option);
            break;
        case PE_PanelButtonTool:
            drawToolButton(*painter, *option);
            break;
        case PE_PanelLineEdit:
            if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
                frame && frame->lineWidth > 0) {
                drawField(*painter, *option);
            }
            break;
        case PE_IndicatorCheckBox:
            drawCheckBox(*painter, *option);
            break;
        case PE_PanelMenu:
            drawBox(*painter, option->rect, kCard, kLine, 0);
            break;
        case PE_FrameMenu:
        case PE_FrameFocusRect:
        case PE_FrameStatusBarItem:
            break;
        default:
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
        const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        if (element == CE_MenuItem && item &&
            item->menuItemType == QStyleOptionMenuItem::Separator) {
            painter->fillRect(8, item->rect.center().y(), item->rect.width() - 16, 1, kLine);
        } else if (element == CE_ProgressBar && bar) {
            drawProgress(*painter, *bar);
        } else if (element == CE_ToolButtonLabel && button &&
                   button->toolButtonStyle != Qt::ToolButtonIconOnly) {
            drawToolLabel(*painter, *button);
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override {
        switch (control) {
        case CC_ComboBox:
            drawComboBox(*painter, *option);
            break;
        case CC_SpinBox:
            drawField(*painter, *option);
            break;
        case CC_Slider:
            drawSlider(*painter, *option, subControlRect(control, option, SC_SliderHandle, widget));
            break;
        case CC_ScrollBar:
            drawScrollBar(*painter, *option,
                          subControlRect(control, option, SC_ScrollBarSlider, widget));
            break;
        default:
            QProxyStyle::drawComplexControl(control, option, painter, widget);
        }
    }

    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override {
        const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
        const bool is_text = control == CC_ComboBox && part == SC_ComboBoxEditField;
        return is_text ? rect.adjusted(6, 0, 0, 0) : rect;
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override {
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        switch (type) {
        case CT_PushButton:
        case CT_ComboBox:
            return {size.width() + 14, std::max(size.height(), kControlHeightPx)};
        case CT_LineEdit:
            return {size.width(), std::max(size.height(), kControlHeightPx)};
        case CT_ToolButton:
            return size + QSize(4, 6);
        case CT_MenuBarItem:
            return size + QSize(4, 4);
        case CT_MenuItem:
            return size + QSize(8, 4);
        case CT_ItemViewItem:
            return size + QSize(0, 10);
        default:
            return size;
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override {
        switch (metric) {
        case PM_ScrollBarExtent:
            return 10;
        case PM_MenuButtonIndicator:
            return 0;
        case PM_IndicatorWidth:
        case PM_IndicatorHeight:
            return 16;
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* extra) const override {
        switch (hint) {
        case SH_Slider_AbsoluteSetButtons:
            return Qt::LeftButton;
        case SH_ComboBox_Popup:
        case SH_ComboBox_AllowWheelScrolling:
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_EtchDisabledText:
        case SH_UnderlineShortcut:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, extra);
        }
    }
};

QPalette studioPalette() {
    QPalette palette(kRaised, kPanel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, kText);
        palette.setColor(QPalette::Disabled, role, kFaint);
    }
    palette.setColor(QPalette::Base, kField);
    palette.setColor(QPalette::AlternateBase, kCard);
    palette.setColor(QPalette::ToolTipBase, kRaised);
    palette.setColor(QPalette::PlaceholderText, kMuted);
    palette.setColor(QPalette::Disabled, QPalette::PlaceholderText, kFaint);
    palette.setColor(QPalette::Highlight, kAccent.darker(210));
    palette.setColor(QPalette::Link, kAccent);
    palette.setColor(QPalette::Disabled, QPalette::Button, kCard);
    return palette;
}

} // namespace

void applyStudioStyle() {
    QApplication::setStyle(new StudioStyle);
    QApplication::setPalette(studioPalette());
    QToolTip::setPalette(studioPalette());
    QApplication::setWindowIcon(iconOf(Glyph::Globe, kAccent));
}

} // namespace craton
