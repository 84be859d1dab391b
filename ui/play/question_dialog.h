#pragma once

#include "core/play/edit.h"

class QDialog;
class QWidget;

namespace hexlens {

/// Puts the module's questions in one form. `use` gets the answers once all of them fit.
QDialog* askModuleQuestions(QWidget* parent, const QString& title, const QList<Prompt>& questions,
                            const std::function<void(const QStringList&)>& use);

} // namespace hexlens
