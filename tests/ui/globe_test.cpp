#include "core/pipeline/pipeline.h"
#include "tests/ui/sitting.h"
#include "ui/look/studio_style.h"

#include <QTabletEvent>

using namespace craton;

class GlobeTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const World> world_;
    std::unique_ptr<Sitting> sitting_;

    Camera& camera() { return sitting_->studio().camera; }
    WorldView& view() { return sitting_->window().pane().view(); }
    QPointF middle() { return QRectF(view().rect()).center(); }
    Vec3 groundAt(QPointF position) {
        return sitting_->projection()->pointAt(position).value_or(Vec3::Zero());
    }

private Q_SLOTS:
    void initTestCase() {
        applyStudioStyle();
        world_ = std::make_shared<const World>(Pipeline().run(smallRecipe()));
    }

    void init() {
        sitting_ = std::make_unique<Sitting>();
        sitting_->document().reset({world_->recipe}, world_);
    }

    void cleanup() { sitting_.reset(); }

    void theLandSlidesUnderTheCameraWhenTheWorldIsTurned() {
        const Turn turn(rotationBy(Vec3(0.5, -0.7, 0.3)));
        for (const char* kind : {"globe", "map"}) {
            sitting_->action(kind).trigger();
            camera().setTurn({});
            sitting_->lookAt({20, 30}, 2);
            sitting_->waitUntilAtRest();
            const QImage before = sitting_->viewPicture();

            camera().setTurn(turn);
            const QImage at_once = view().grab().toImage();
            QVERIFY((groundAt(middle()) - turn.groundAt({20, 30})).norm() < 1e-9);
            const LatLon above = turn.latLonOnMap(groundAt(middle() - QPointF(0, 50)));
            QVERIFY(above.lat_deg > 21 && std::abs(above.lon_deg - 30) < 1e-6);
            sitting_->waitUntilAtRest();
            const QImage after = sitting_->viewPicture();
            QVERIFY(changedShare(before, after) > 0.3);
            QVERIFY(view().surface() != &view() || changedShare(at_once, after) < 0.2);

            const Vec3 held = groundAt({300, 180});
            sitting_->drag({300, 180}, {200, 260}, Qt::RightButton);
            QVERIFY(QLineF(sitting_->positionOf(held), {200, 260}).length() < 1);
        }
    }

    void aPenDragsAsTheMouseDoes() {
        const QPointingDevice pen("pen", 1, QInputDevice::DeviceType::Stylus,
                                  QPointingDevice::PointerType::Pen,
                                  QInputDevice::Capability::Pressure, 1, 3);
        const auto touch = [&](QEvent::Type type, QPointF position) {
            const bool is_down = type != QEvent::TabletRelease;
            QTabletEvent event(type, &pen, position, position, is_down ? 0.4 : 0, 0, 0, 0, 0, 0, {},
                               type == QEvent::TabletMove ? Qt::NoButton : Qt::RightButton,
                               is_down ? Qt::RightButton : Qt::NoButton);
            QCoreApplication::sendEvent(view().surface(), &event);
        };
        for (const char* kind : {"globe", "map"}) {
            sitting_->action(kind).trigger();
            sitting_->lookAt({10, 10}, 3);
            const Vec3 held = groundAt({300, 180});
            touch(QEvent::TabletPress, {300, 180});
            touch(QEvent::TabletMove, {220, 240});
            touch(QEvent::TabletRelease, {220, 240});
            QVERIFY(QLineF(sitting_->positionOf(held), {220, 240}).length() < 1);
        }
    }
};

QTEST_MAIN(GlobeTest)
#include "globe_test.moc"
