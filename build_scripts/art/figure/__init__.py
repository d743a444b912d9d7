"""The drawings of a gladiator, bone by bone. A bone runs down +y; its front is +x."""
