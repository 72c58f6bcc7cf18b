package dev.coax.sample.github;

import dev.coax.Coerces;

record UserJson(@Coerces String login) {}
