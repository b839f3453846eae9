#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

class CheckCommandTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = -1;
        QByteArray output;
        QByteArray errors;
    };

    QTemporaryDir folder_;

    Outcome craton(const QString& line) const {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.start(qEnvironmentVariable("CRATON"), line.split(' '));
        process.waitForFinished(-1);
        return {process.exitCode(), process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    /// Makes world.craton.
    Outcome generate(const QByteArray& facts) const {
        QFile file(folder_.filePath("recipe.json"));
        file.open(QIODevice::WriteOnly);
        file.write(R"({"size": 64, "nuclei": [{"lat": 0, "lon": 0, "radius_km": 4000}], )"
                   R"("places": [{"name": "Harrow", "lat": 5, "lon": 0},)"
                   "{\"name\": \"Va\\u001b[2Jel\", \"lat\": -5, \"lon\": 0},"
                   R"({"name": "Ys", "lat": 0, "lon": 170}], "facts": [)" +
                   facts + "]}");
        file.close();
        return craton("generate recipe.json -o world.craton");
    }

private Q_SLOTS:
    void aBrokenFactGivesOne() {
        QCOMPARE(generate(R"({"kind": "direction", "place": 0, "lies": "north", "of": 1},)"
                          R"({"kind": "journey", "from": "ｈarrow", "to": 1, "days": [1, 2]},)"
                          R"({"kind": "coast", "place": "Nowhere"})")
                     .status,
                 0);
        const Outcome plain = craton("check world.craton");
        QCOMPARE(plain.status, 1);
        QVERIFY(plain.output.contains("Nowhere is not on the map.") &&
                !plain.output.contains('\x1b'));
        const Outcome json = craton("check world.craton --json");
        QCOMPARE(json.status, 1);
        const QJsonDocument report = QJsonDocument::fromJson(json.output);
        QCOMPARE(report["broken"].toInt(), 2);
        QVERIFY(report["facts"][0]["holds"].toBool());
        // 1,100 km on foot.
        QVERIFY(report["facts"][1]["miss"].toDouble() > 30);
        QCOMPARE(report["places"][0]["trouble"].toString(), "drowned");
    }

    void aFlagOrAnExcusedFactGivesZero() {
        QCOMPARE(generate(R"({"kind": "island", "place": "Harrow", "says_so": true})").status, 0);
        const Outcome outcome = craton("check world.craton");
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.output.contains("Ys is under the sea."));
    }

    void badInputGivesTwoAndItsCause() {
        for (const char* line : {"check", "check missing.craton", "check recipe.json",
                                 "check world.craton --at 1,2"}) {
            const Outcome outcome = craton(line);
            QVERIFY2(outcome.status == 2 && outcome.errors.count('\n') == 1, line);
        }
        for (const auto& [fact, cause] :
             {std::pair{R"({"kind": "jurney"})", "facts[0].kind"},
              {R"({"kind": "journey", "from": "Ys", "days": [-1, 2]})", "facts[0].days"},
              {R"({"kind": "journey", "from": "Ys", "days": 2, "by": "owl"})", "facts[0].by"},
              {R"({"kind": "upstream", "place": "Ys"})", "of"}}) {
            const Outcome outcome = generate(fact);
            QVERIFY2(outcome.status == 2 && outcome.errors.contains(cause), outcome.errors);
        }
    }
};

QTEST_GUILESS_MAIN(CheckCommandTest)
#include "check_command_test.moc"
