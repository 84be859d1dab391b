#pragma once

#include "core/piece/registry.h"

namespace hexlens {

/// One trait as a slot or a prototype has it.
struct DefinedTrait {
    QString type;
    QString state{};

    QString prefix() const { return type.section(u';', 0, 0); }
    TraitType::Pointer parsed() const;

    /// The values after the prefix, as many as the text has.
    QStringList typeValues() const { return parsed()->fields().values(); }
    QStringList stateValues() const { return parsed()->stateFields(state.toUtf8()).values(); }
    void setTypeValues(const QStringList& values);
    void setStateValues(const QStringList& values);
    /// Fields before it that the text lacks get their fallbacks.
    void setTypeValue(const FieldSpec& field, const QString& value);

    /// What tells it from others of its kind: its name, its menu text or its description.
    QString name() const;
    /// Its title with that name.
    QString label() const;

    bool operator==(const DefinedTrait&) const = default;
};

/// The text of a slot, a prototype, or a marker that a trait defines. Its prototypes are not expanded.
class Definition {
public:
    static Result<Definition> parse(const QString& text);
    /// A basic piece alone.
    static Definition plain(const QString& name = {}, const QString& image = {});

    /// With no change, the very text that was parsed.
    QString text() const;
    DefinedTrait& basic() { return traits.last(); }
    const DefinedTrait& basic() const { return traits.last(); }
    QString basicName() const { return basic().typeValues().value(3); }
    void setGpid(const QString& gpid);

    QList<DefinedTrait> traits; ///< outermost first

private:
    QString m_text;
    QStringList m_command{u"+"_s, u"null"_s, {}, {}};
    QList<DefinedTrait> m_parsed;
    bool m_isFlat = false;
};

} // namespace hexlens
