#include "core/piece/traits/secrets.h"

#include "core/codec/sequence.h"
#include "core/piece/piece_reader.h"
#include "core/piece/traits/families.h"

namespace hexlens {
namespace {

Mask::Style maskStyle(const QString& letters)
{
    switch (letters.isEmpty() ? u'I' : letters.front().unicode()) {
    case u'B': return Mask::Style::Background;
    case u'2': return Mask::Style::LargeBackground;
    case u'P': return Mask::Style::Peek;
    case u'G': return Mask::Style::Image;
    default: return Mask::Style::Inset;
    }
}

/// A mask's options end with the ids of the players who let others unmask their pieces.
QString censoredOptions(const QString& text, Censor& censor)
{
    QStringList options = splitSequence(text, '|');
    for (qsizetype i = 2; i < options.size(); ++i)
        options[i] = censor.alias(PlayerId(options[i]));
    return joinSequence(options, '|');
}

} // namespace

Secrecy::Secrecy(const QString& access)
{
    if (access.startsWith("side:"_L1)) {
        m_access = Access::Side;
    } else if (access.startsWith("sides:"_L1)) {
        m_access = Access::ListedSides;
        m_sides = splitSequence(access, ':').mid(1);
    }
}

bool Secrecy::hidesFrom(const Viewer& viewer, const QString& state) const
{
    const std::optional<QString> owner = ownerIn(state);
    if (!owner || viewer.isReferee)
        return false;
    switch (m_access) {
    case Access::Player: return viewer.id != PlayerId(*owner) || *owner == nobody;
    case Access::Side: return viewer.side.isEmpty() || viewer.side != *owner;
    case Access::ListedSides:
        return viewer.side.isEmpty() || !m_sides.contains(*owner) || !m_sides.contains(viewer.side);
    }
    Q_UNREACHABLE();
}

std::optional<QString> Secrecy::ownerIn(const QString& state) const
{
    return state == "null"_L1 ? std::nullopt : std::optional(state);
}

QString Secrecy::censored(const QString& state, Censor& censor) const
{
    if (state == "null"_L1 || state == nobody)
        return state;
    // Modules change their access rules, so a piece that is owned by a side may still store a password.
    return isOwnedByPlayer() ? censor.alias(PlayerId(state)) : censor.sideOrAlias(state);
}

Mask::Mask(const Fields& type)
    : Secrecy(type.text(field::mask.access)),
      image(type.text(field::mask.maskImage)),
      maskName(type.text(field::mask.maskName)),
      style(maskStyle(type.text(field::mask.style))),
      ownerImage(style == Style::Image ? type.text(field::mask.style).sliced(1) : QString())
{
}

Mask::Mask(QString maskImage, const QString& unitNation)
    : Secrecy(QString()),
      image(std::move(maskImage)),
      maskName(u"?"_s),
      style(Style::Image),
      ownerImage(u"%1/%1qmarkme.gif"_s.arg(unitNation)),
      nation(unitNation)
{
}

std::optional<QString> Mask::ownerIn(const QString& state) const
{
    return Secrecy::ownerIn(splitSequence(state, ';').first());
}

QString Mask::censored(const QString& state, Censor& censor) const
{
    QStringList fields = splitSequence(state, ';');
    fields[0] = Secrecy::censored(fields[0], censor);
    if (fields.size() > 1)
        fields[1] = censoredOptions(fields[1], censor);
    return joinSequence(fields, ';');
}

QStringList Mask::propertyNames() const
{
    const QStringList names{u"Obscured"_s, u"ObscuredToOthers"_s};
    return nation.isEmpty() ? names : names + QStringList{u"Nation"_s};
}

PropertyValue Mask::property(const QString& property, const TraitInPlay& self) const
{
    if (property == "Nation"_L1)
        return nation;
    const QString state = self.state();
    return flagText(property == "Obscured"_L1 ? hidesFrom(self.piece().viewer(), state)
                                              : ownerIn(state).has_value());
}

void Mask::rename(QString& inner, const TraitInPlay& self) const
{
    const QString state = self.state();
    if (hidesFrom(self.piece().viewer(), state))
        inner = self.worded(maskName);
    else if (ownerIn(state))
        inner += u'(' + self.worded(maskName) + u')';
}

Invisibility::Invisibility(const Fields& type)
    : Secrecy(type.text(field::invisibility.access)),
      menu(type.text(field::invisibility.menu)),
      background(type.colour(field::invisibility.background)),
      opacity(std::clamp(type.real(field::invisibility.opacity), 0.0, 1.0))
{
}

PropertyValue Invisibility::property(const QString& property, const TraitInPlay& self) const
{
    const QString state = self.state();
    if (property == "hiddenBy"_L1)
        return ownerIn(state);
    return flagText(property == "Invisible"_L1 ? hidesFrom(self.piece().viewer(), state)
                                               : ownerIn(state).has_value());
}

void Invisibility::rename(QString& inner, const TraitInPlay& self) const
{
    const QString state = self.state();
    if (hidesFrom(self.piece().viewer(), state))
        inner.clear();
    else if (ownerIn(state))
        inner += u'(' + self.worded(menu) + u')';
}

TraitRows secretTraits()
{
    return {
        {.prefix = "obs"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Mask"),
         .type = field::mask,
         .state = field::maskState,
         .makeBehaviour = behaviourOf<Mask>,
         .valueNames = firstValueOnly},
        {.prefix = "hide"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Invisible"),
         .type = field::invisibility,
         .state = field::invisibilityState,
         .makeBehaviour = behaviourOf<Invisibility>,
         .valueNames = firstValueOnly},
    };
}

} // namespace hexlens
