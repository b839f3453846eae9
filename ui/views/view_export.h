#pragma once

#include "ui/document/worker.h"
#include "ui/views/world_pane.h"

#include <QProgressDialog>

namespace craton {

class GlobeView;

/// Writes what a globe shows as a picture of any size, with its progress over the window. The globe
/// draws it one screenful at a time, each as finely as it would draw the view. It deletes itself.
class ViewExport : public QProgressDialog {
    Q_OBJECT

public:
    /// At 3 bytes a pixel, the picture is held in memory.
    static constexpr int kLargestSidePx = 16384;

    /// The extension picks PNG, JPEG or TIFF. Nothing happens until the event loop runs.
    ViewExport(WorldPane& pane, GlobeView& globe, QSize size, QString path);

Q_SIGNALS:
    void failed(const QString& cause);

private:
    void begin();
    QRect tileAt(int number) const;
    int tileCount() const;
    void showNextTile();
    void captureWhenSharp();
    void paste(const QImage& frame);
    void write();
    void end();

    WorldPane& pane_;
    GlobeView& globe_;
    QSize size_;
    QString path_;
    /// The view's size on the screen when the export began.
    QSize tile_;
    QImage picture_;
    int done_ = 0;
    bool has_ended_ = false;
    QTimer waiting_;
    Worker worker_;
};

} // namespace craton
