#include "core/climate/transport.h"

#include <QTest>

using namespace craton;

class TransportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStoreLagsAndDampsAWaveAsTheoryHasIt() {
        const auto angle = [](int month) { return 2 * kPi * month / kMonths; };
        Year wave;
        for (int month = 0; month < kMonths; ++month) {
            wave.set(month, static_cast<float>(std::cos(angle(month))));
        }
        const Year lagged = Lag(1 / (2 * kPi))(wave);
        for (int month = 0; month < kMonths; ++month) {
            QVERIFY(std::abs(lagged[month] - std::cos(angle(month) - kPi / 4) / std::sqrt(2)) <
                    0.02);
        }
    }

    void mixingDampsASphericalHarmonicAsTheoryHasIt() {
        // This one crosses both poles and the date line. Its Laplacian is -2 / R² times itself.
        const Mesh mesh(Planet{});
        const YearMap supply = mapOf([](const MeshNode& node) {
            return Year(static_cast<float>(meshPoint(node.row, node.at % kColumns).x()));
        });
        Transport transport(mesh);
        transport.setFlow({}, YearMap(square(mesh.radius_m) / kDaySeconds / 2), Carried::Amount);
        transport.setLoss(YearMap(1.0F));
        YearMap answer;
        transport.relax(supply, answer, 120, 1.8F);
        for (int at = 0; at < kNodes; ++at) {
            QVERIFY(std::abs(answer[at][0] - supply[at][0] / 2) < 0.01);
        }
    }

    void fixedRatesGiveWhatTheSameRatesEveryMonthDo() {
        const Mesh mesh(Planet{});
        const YearMap supply = mapOf([](const MeshNode& node) {
            Year pulse;
            pulse.set(node.at % kMonths, 1);
            return pulse;
        });
        const auto solved = [&]<typename Rate>(Rate one) {
            TransportOf<Rate> transport(mesh);
            transport.setFlow({NodeMap<Rate>(one * 5.0F), NodeMap<Rate>(one)},
                              NodeMap<Rate>(one * 1e6F), Carried::Amount);
            transport.setLoss(NodeMap<Rate>(one));
            YearMap answer;
            transport.relax(supply, answer, 3);
            return answer;
        };
        const YearMap fixed = solved(1.0F);
        const YearMap monthly = solved(Year(1));
        for (int at = 0; at < kNodes; ++at) {
            QVERIFY(fixed[at].mean() > 0 && fixed[at].months() == monthly[at].months());
        }
    }
};

QTEST_APPLESS_MAIN(TransportTest)
#include "transport_test.moc"
