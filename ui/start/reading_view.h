#pragma once

#include "core/io/sketch/reading.h"

#include <QWidget>

namespace craton {

/// A picture, with what was read as land and as sea washed over it, or a message in its place.
class ReadingView : public QWidget {
    Q_OBJECT

public:
    ReadingView();

    /// Shows the reading as it is now. It must last until the next call of this or of `say`.
    void present(const Reading& reading);
    /// `picture` may be null, and is shown faintly behind the words.
    void say(const QString& message, const QImage& picture = {});
    const QString& message() const { return message_; }

    /// Where the picture is in the widget.
    QRect frame() const;

Q_SIGNALS:
    void clicked(QPoint pixel);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    std::optional<QPoint> pixelAt(QPointF position) const;
    void hover(std::int32_t region);
    QImage wash(QSize size) const;

    const Reading* reading_ = nullptr;
    QImage picture_;
    QString message_;
    std::int32_t hovered_ = Reading::kOffPage;
    /// At the size at which they were last painted.
    QImage scaled_;
    QImage wash_;
};

} // namespace craton
