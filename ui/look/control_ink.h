#pragma once

#include <QPainter>
#include <QStyleOption>

// How the studio's style paints each kind of control.

namespace craton {

void drawMenuPanel(QPainter& painter, const QStyleOption& option);
void drawButton(QPainter& painter, const QStyleOption& option, bool is_leading = false);
void drawToolButton(QPainter& painter, const QStyleOption& option);
void drawToolLabel(QPainter& painter, const QStyleOptionToolButton& option);
void drawMenuTitle(QPainter& painter, const QStyleOptionMenuItem& item);
void drawProgress(QPainter& painter, const QStyleOptionProgressBar& bar);
void drawField(QPainter& painter, const QStyleOption& option);
void drawCheckBox(QPainter& painter, const QStyleOption& option);
void drawComboBox(QPainter& painter, const QStyleOption& option);
void drawSlider(QPainter& painter, const QStyleOption& option, const QRectF& handle,
                bool from_middle);
void drawScrollBar(QPainter& painter, const QStyleOption& option, const QRect& handle);

} // namespace craton
