#pragma once

#include "core/design/design.h"

namespace hexlens {

/// Tells which mentions mean one name of one kind.
class WantedName {
public:
    WantedName(const ModuleSurvey& survey, NameKind kind, QString name);

    NameKind kind() const { return m_kind; }
    const QString& name() const { return m_name; }
    bool isMeantBy(const Mention& mention) const { return respelt(mention, m_name).has_value(); }
    /// What the mention says once the name is `newName`. None if it means something else.
    std::optional<QString> respelt(const Mention& mention, const QString& newName) const;
    /// Whether a formula could give the name, or a text could be it.
    bool mayBeMeantBy(const Mention& mention) const;

private:
    std::optional<QString> respeltProperty(const QString& property, const QString& newName) const;

    const ModuleSurvey* m_survey;
    NameKind m_kind;
    QString m_name;
    QStringList m_endings;
    bool m_isAttachment = false;
    bool m_isOnlyPlace = false; ///< no place of another kind is called the same
};

/// The uses in the module's components and, with `inSetUps`, in its set-ups. Definitions come too.
QList<Use> usesOf(const ModuleSurvey& survey, const WantedName& wanted, bool inSetUps = true);
/// Each kind of which the module defines or uses this name, in any letter case if it is not found as typed.
QList<WantedName> namesCalled(const ModuleSurvey& survey, const QString& text);
/// The name by which others refer to the component, if they do.
std::optional<WantedName> nameDefinedBy(const ModuleSurvey& survey, const Element& element);

struct Renamed {
    QList<ComponentId> changed;
    QList<Use> unfollowed;
};

/// Changes the name where it is defined and wherever it is used.
Result<Renamed> rename(const Design& design, ModuleDraft& draft, const WantedName& wanted,
                       const QString& newName);

} // namespace hexlens
