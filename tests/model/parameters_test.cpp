#include "core/model/recipe.h"

#include <QTest>

using namespace craton;
using namespace std::string_literals;

namespace {

QString complaintAbout(const std::string& key, const ParameterValue& value) {
    try {
        Parameters().set(key, value);
    } catch (const InputError& error) {
        return error.what();
    }
    return {};
}

} // namespace

class ParametersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyDefaultIsValidAndExplained() {
        for (const ParameterSpec& spec : parameterTable()) {
            Parameters parameters;
            parameters.set(spec.key, spec.fallback);
            QVERIFY(parameters.value(spec.key) == spec.fallback);
            QVERIFY(&parameterSpec(spec.key) == &spec);
            QVERIFY(QString(spec.help).endsWith('.'));
        }
    }

    void typedTextIsReadInAnyCase() {
        Parameters parameters;
        parameters.set("Planet.Tilt_Deg", " +12.5 "s);
        parameters.set("planet.retrograde", "Yes"s);
        parameters.set("plates.method", "GROW"s);
        QCOMPARE(parameters.number("planet.tilt_deg"), 12.5);
        QVERIFY(parameters.isOn("planet.retrograde"));
        QCOMPARE(parameters.choice("plates.method"), "grow"s);
    }

    void badValuesNameTheirCause() {
        QVERIFY(complaintAbout("planet.tilt", 3.0).contains("did you mean \"planet.tilt_deg\""));
        QCOMPARE(complaintAbout("planet.tilt_deg", 91.0),
                 "planet.tilt_deg must be from 0 to 90, not 91");
        QVERIFY(complaintAbout("planet.tilt_deg", "nan"s).contains("from 0 to 90"));
        QVERIFY(complaintAbout("planet.tilt_deg", "23,4"s).contains("a number such as 23.4"));
        QVERIFY(complaintAbout("plates.count", 2.5).contains("whole number"));
        QVERIFY(complaintAbout("plates.method", "melt"s).contains("one of grow"));
        QVERIFY(!complaintAbout("two\nlines", 1.0).contains('\n'));
    }

    void recipesOutOfRangeAreRefused() {
        QVERIFY_THROWS_EXCEPTION(InputError, validate({.size = 510}));
        QVERIFY_THROWS_EXCEPTION(InputError, validate({.nuclei = {{.at = {91, 0}}}}));
        QVERIFY_THROWS_EXCEPTION(InputError, validate({.nuclei = {{.id = 3}, {.id = 3}}}));
    }
};

QTEST_APPLESS_MAIN(ParametersTest)
#include "parameters_test.moc"
