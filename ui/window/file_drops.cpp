#include "ui/window/file_drops.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QWindow>

namespace craton {

FileDrops::FileDrops(QWidget& window) : QObject(&window), window_(window) {
    window.setAcceptDrops(true);
    QCoreApplication::instance()->installEventFilter(this);
}

bool FileDrops::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) {
        return false;
    }
    const QWindow* own = window_.windowHandle();
    const auto* target = qobject_cast<QWindow*>(watched);
    if (!own || !target ||
        (target != own && !own->isAncestorOf(target, QWindow::ExcludeTransients))) {
        return false;
    }
    auto& drop = static_cast<QDropEvent&>(*event);
    const QUrl url = drop.mimeData()->urls().value(0);
    if (!url.isLocalFile() || QApplication::activeModalWidget()) {
        return false;
    }
    // Never a move, which would have the file manager delete the file.
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    if (type == QEvent::Drop) {
        Q_EMIT dropped(url.toLocalFile());
    }
    return true;
}

} // namespace craton
