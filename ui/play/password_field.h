#pragma once

#include "ui/window/desk.h"

#include <QCheckBox>
#include <QLineEdit>

namespace hexlens {

class FormDialog;

/// A form's field for the player's password, with the choice to keep it in the system's keyring.
class PasswordField {
public:
    PasswordField(FormDialog& dialog, const Desk& desk);

    QLineEdit* field() const { return m_field; }
    /// None while it is empty.
    std::optional<PlayerId> value() const;
    /// The sample's passwords are not.
    bool isUsersOwn() const { return m_identity != nullptr; }
    void remember() const;

private:
    Identity* m_identity;
    QLineEdit* m_field;
    QCheckBox* m_keeps = nullptr;
};

} // namespace hexlens
