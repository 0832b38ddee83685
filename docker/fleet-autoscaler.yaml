# Keeps empty servers ready beside those that have people on. See docs/fleets.md.
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: furball
spec:
  fleetName: furball
  policy:
    type: Buffer
    buffer:
      bufferSize: 5
      minReplicas: 5
      maxReplicas: 100
