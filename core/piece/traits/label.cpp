#include "core/piece/traits/label.h"

#include "core/base/java.h"
#include "core/piece/piece_reader.h"
#include "core/piece/traits/families.h"
#include "core/piece/typed_formula.h"

namespace hexlens {

Label::Label(const Fields& type)
    : m_property(type.text(field::label.property)),
      m_nameFormat(type.text(field::label.nameFormat)),
      m_alwaysFormatsName(type.flag(field::label.alwaysFormatName)),
      m_isDrawn(type.colour(field::label.colour).has_value())
{
}

QString Label::formula(const TraitInPlay& self) const
{
    // VASSAL drops a label's mention of itself.
    const QString state = withoutTypedMark(self.state());
    QString text = java::trim(state).toString();
    return text.contains(u'$') ? text.remove(u'$' + m_property + u'$') : text;
}

Result<QString> Label::text(const TraitInPlay& self, UnknownName unknown) const
{
    const qint64 glances = self.piece().evaluation().glances();
    Result<QString> inView = textHere(self, unknown);
    if (!m_isDrawn || isTypedFormula(self.state()))
        return inView;
    const std::optional<QString> drawn = self.piece().asDrawn(glances, [&](const PieceReader& piece) {
        return textHere(self.on(piece), unknown).value_or(QString());
    });
    return drawn ? *drawn : inView;
}

Result<QString> Label::textHere(const TraitInPlay& self, UnknownName unknown) const
{
    const PieceReader& piece = self.piece();
    const QString original = formula(self);
    const Format format(self.worded(original));
    const void* source = &piece.piece().states[self.index()];
    const auto evaluate = [&](LocalScope::Names locals) {
        return isTypedFormula(self.state()) ? piece.evaluateTyped(format, source, unknown, locals)
                                            : piece.evaluate(format, source, unknown, locals);
    };
    if (!format.text().contains("PieceName"_L1)) {
        // A label such as "$BasicName$" has no translation, but its result may.
        const Result<QString> result = evaluate({});
        return result && format.text() == original ? self.worded(*result) : result;
    }
    // The whole piece's name may hold this label, so the label sees the name inside it.
    const auto innerName = [&]() -> Result<QString> { return self.nameInside(); };
    const QString name = piece.evaluation().ask({&piece.piece(), source}, innerName).value_or(QString());
    return evaluate({{"PieceName"_L1, name}});
}

PropertyValue Label::property(const QString& /*property*/, const TraitInPlay& self) const
{
    return text(self, UnknownName::Itself);
}

void Label::rename(QString& inner, const TraitInPlay& self) const
{
    if (formula(self).isEmpty() && !m_alwaysFormatsName)
        return;
    const QString label = text(self, UnknownName::Itself).value_or(QString());
    const QString worded = self.worded(m_nameFormat.text());
    inner = self.piece()
                .evaluate(worded == m_nameFormat.text() ? m_nameFormat : Format(worded), this,
                          UnknownName::Itself, {{"pieceName"_L1, inner}, {"label"_L1, label}})
                .value_or(inner);
}

TraitRows labelTraits()
{
    return {
        {.prefix = "label"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Text label"),
         .type = field::label,
         .state = field::labelState,
         .makeBehaviour = behaviourOf<Label>},
    };
}

} // namespace hexlens
