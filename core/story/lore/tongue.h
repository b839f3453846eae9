#pragma once

#include "core/model/names.h"
#include "core/sphere/random.h"

#include <QStringList>

namespace craton::lore {

/// What a tongue has a word for: the things that places are, and then what they are like.
enum class Notion : std::uint8_t {
    Town,
    Hall,
    Farm,
    Fort,
    Stones,
    Port,
    Shore,
    Ford,
    Mouth,
    Meeting,
    Well,
    Field,
    Hill,
    Dale,
    Mount,
    Pass,
    Heights,
    River,
    Lake,
    Sea,
    Wood,
    Sands,
    Isle,
    Land,
    Way,
    White,
    Black,
    Red,
    Grey,
    Golden,
    Green,
    Cold,
    Dry,
    High,
    Old,
    New,
    Holy,
    Kings,
    Wolf,
    Raven,
    Far,
    Fair
};
inline constexpr int kNotions = static_cast<int>(Notion::Fair) + 1;

/// Such as "ford", in the author's language.
QString meaningOf(Notion notion);

/// Tongues whose numbers differ by a multiple of this are dialects: they sound alike, but have
/// their own words.
inline constexpr int kTongueFamilies = 12;

/// The number of the tongue that is spoken in a realm, or with null outside every realm.
int tongueNumberOf(const Place* realm);

/// How its family sounds, such as "Soft and flowing".
QString characterOfTongue(int number);

/// In core/story/lore/tongue.cpp.
struct Sounds;

/// An invented language, as far as names need one. The same number always gives the same tongue.
class Tongue {
public:
    /// `number` is 0 or more.
    explicit Tongue(int number);

    /// In lower case. No two notions share a word.
    const QString& wordFor(Notion notion) const {
        return words_.at(static_cast<std::size_t>(notion));
    }
    /// A word that means nothing, such as a founder's name, in lower case.
    QString root(Key key, int syllables) const;
    /// A name too old to mean anything, with one of this tongue's few favourite endings.
    QString oldName(Key key) const;
    /// A name from a word for what it is like and one for what it is, in this tongue's order.
    QString compound(const QString& quality, Notion thing) const;

private:
    const Sounds* sounds_;
    /// The part of its family's sounds that this dialect uses.
    QStringList onsets_;
    QStringList vowels_;
    QStringList middles_;
    QStringList endings_;
    QString link_;
    QStringList tails_;
    QStringList words_;
};

/// Whether a name repeats its sounds so that it trips the reader up.
bool stutters(const QString& name);

/// Whether a name holds, or sounds as if it held, a word that is rude in English or in some other
/// widely read languages.
bool isRude(const QString& name);

} // namespace craton::lore
