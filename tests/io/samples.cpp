#include "tests/io/samples.h"

#include <QFile>

namespace craton {

const char* const kFullRecipe = R"({
  "format": 1,
  "seed": 7,
  "parameters": {"plates.method": "grow", "planet.tilt_deg": 23.4},
  "nuclei": [
    {"lat": 40, "lon": -20, "crust": "continental", "radius_km": 2500, "heading_deg": 90,
     "speed_mm_per_yr": 40},
    {"lat": -10, "lon": 120, "crust": "oceanic"}
  ],
  "strokes": [
    {"tool": "range", "radius_km": 150, "strength": 0.8, "points": [[41, -22], [46, -15]]}
  ],
  "closeups": [{"name": "Harrowmark", "lat": 41, "lon": -19, "width_km": 600}],
  "places": [
    {"name": "Harrow", "kind": "town", "lat": 41.5, "lon": -22},
    {"name": "Vael", "kind": "town", "lat": 40, "lon": -13}
  ],
  "facts": [{"kind": "journey", "from": "Harrow", "to": "Vael", "by": "horse", "days": [18, 22]}]
})";

QString complaintOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return {};
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    QCOMPARE(file.write(bytes), bytes.size());
}

QImage heightPicture(QSize size, const std::function<double(double, double)>& metres) {
    QImage picture(size, QImage::Format_Grayscale16);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            reinterpret_cast<quint16*>(picture.scanLine(y))[x] = static_cast<quint16>(
                std::lround(32768 + metres((x + 0.5) / size.width(), (y + 0.5) / size.height())));
        }
    }
    return picture;
}

} // namespace craton
