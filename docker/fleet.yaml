# Furball servers under Agones. See docs/fleets.md.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: furball
spec:
  replicas: 5 # until the autoscaler takes over
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 27460
          protocol: UDP
      template:
        spec:
          # A Service named furball would otherwise set FURBALL_PORT.
          enableServiceLinks: false
          containers:
            - name: furball
              image: furball
              envFrom:
                - configMapRef:
                    name: furball
              env:
                - name: FURBALL_NAME
                  valueFrom:
                    fieldRef:
                      fieldPath: metadata.name
                - name: FURBALL_PORT
                  value: "27460"
                - name: FURBALL_LOG_FORMAT
                  value: json
              # For 12 seats. A CPU limit would throttle the server into late ticks.
              resources:
                requests:
                  cpu: 50m
                  memory: 32Mi
                limits:
                  memory: 128Mi
              securityContext:
                runAsNonRoot: true
                runAsUser: 10001
                runAsGroup: 10001
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities:
                  drop: [ALL]
              volumeMounts:
                - name: data
                  mountPath: /data
          volumes:
            - name: data
              emptyDir: {}
