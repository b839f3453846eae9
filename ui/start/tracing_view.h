#pragma once

#include "core/io/sketch/reading.h"

#include <QWidget>

namespace craton {

/// What the author has drawn on a sheet, in its pixels.
struct TracingSheet {
    enum class Pen : std::uint8_t { Land, Sea, Range, River, Measure };
    struct Line {
        Pen pen;
        QPolygonF points;
    };

    /// Null for a blank sheet.
    QImage picture;
    QSize size;
    /// Null where the picture could not be read. It has the picture's size.
    std::shared_ptr<const Reading> reading;
    /// In order. A line of land or sea closes by itself, and a click takes the whole region that
    /// was read under it.
    std::vector<Line> lines;

    /// 255 on land and 0 at sea.
    QImage land() const;
    /// The last line that was measured, or the sheet's width.
    QLineF measure() const;
};

/// Shows a sheet, and takes the lines that are drawn on it. The wheel zooms, and the right button
/// moves the sheet.
class TracingView : public QWidget {
    Q_OBJECT

public:
    explicit TracingView(const TracingSheet& sheet);

    void setPen(TracingSheet::Pen pen) { pen_ = pen; }
    /// After any change of the sheet. `measure` labels the measured line.
    void follow(const QString& measure, std::array<bool, 4> goes_on);
    /// After a change of its land. Returns whether there is any.
    bool followLand();
    void showWhole();
    QSize sheetSize() const { return sheet_.size; }
    /// From the sheet's pixels to the widget's.
    QTransform toView() const;

Q_SIGNALS:
    void drawn(const craton::TracingSheet::Line& line);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void drawLine(QPainter& painter, const TracingSheet::Line& line) const;
    void drawEdges(QPainter& painter) const;
    void lookAt(QPointF middle);

    const TracingSheet& sheet_;
    TracingSheet::Pen pen_ = TracingSheet::Pen::Land;
    QImage wash_;
    QString measure_;
    std::array<bool, 4> goes_on_{};
    double zoom_ = 1;
    /// The sheet's pixel that is in the middle of the view.
    QPointF middle_;
    QPointF last_position_;
    QPolygonF trail_;
};

} // namespace craton
